// Taps made before Python is ready. Links need no keeping: the address holds them.

const earlyTaps = [];

function keepTap(event) {
  const control = event.target.closest && event.target.closest("[data-action]");
  if (!control) return;
  earlyTaps.push(control.getAttribute("data-key"));
  for (const other of control.closest(".card").querySelectorAll("[data-waiting]")) {
    other.removeAttribute("data-waiting");
  }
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

// So that the big button reads Continue from the first paint. Play never replaces a game without
// asking, so a wrong guess here costs nothing.
function noteSavedGames() {
  document.querySelectorAll(".card").forEach((card) => {
    try {
      const { match } = JSON.parse(localStorage["pocketgames:" + card.dataset.game + ":save"]);
      const moves = match.moves.replace(/\D/g, "").length;
      const waited = match.side === "second" && match.opponent !== "friend" ? 1 : 0;
      if (moves > waited && !match.ending_seen) card.setAttribute("data-saved", "");
    } catch (error) {
      // No save, or one that Python will explain.
    }
  });
  root.setAttribute("data-loading", "");
}
