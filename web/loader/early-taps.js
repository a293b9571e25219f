// Taps made before Python is ready. Links need no keeping: the address holds them.

const earlyTaps = [];

function keepTap(event) {
  const control = event.target.closest("[data-action]");
  if (!control) return;
  earlyTaps.push(control.getAttribute("data-key"));
  for (const other of control.parentNode.children) other.removeAttribute("data-waiting");
  control.setAttribute("data-waiting", "");
}

function obeyTaps() {
  document.removeEventListener("click", keepTap);
  document.querySelectorAll("[data-waiting]").forEach((node) => node.removeAttribute("data-waiting"));
  for (const key of earlyTaps) {
    const control = document.querySelector('.start [data-key="' + key + '"]');
    if (control) control.click();
  }
}

function noteAddress() {
  if (location.hash.length > 2) root.setAttribute("data-elsewhere", "");
  else root.removeAttribute("data-elsewhere");
}
