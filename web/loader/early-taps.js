// The last tap made before Python is ready. Links need no keeping: the address holds them.

let earlyTap;

// iOS drops all speech until some is asked for in a real tap, and the replayed one is not real.
function wakeVoice() {
  const { sound, read_aloud } = stored("settings");
  if (sound && read_aloud && self.speechSynthesis) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

function keepTap(event) {
  wakeVoice();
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
