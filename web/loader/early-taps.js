// The last tap made before Python is ready. Links need no keeping: the address holds them.

let earlyTap;

function keepTap(event) {
  const control = event.target.closest && event.target.closest("[data-action]");
  if (!control) return;
  if (earlyTap) earlyTap.removeAttribute("data-waiting");
  earlyTap = control;
  control.setAttribute("data-waiting", "");
}

function obeyTap() {
  document.removeEventListener("click", keepTap);
  if (!earlyTap) return;
  earlyTap.removeAttribute("data-waiting");
  const control = document.querySelector('.start [data-key="' + earlyTap.dataset.key + '"]');
  if (control) control.click();
}
