// Gives the first paint the right button and the right room, from the hint that Python stores in
// profile/first_paint.py. Without one it is a new player's. Play never replaces a game without
// asking, so a stale hint costs nothing.

function storedJson(key) {
  try {
    return JSON.parse(localStorage[key]) || {};
  } catch (error) {
    return {}; // Nothing, or something that Python will explain or replace.
  }
}

function stored(documentName) {
  return storedJson("pocketgames:" + documentName);
}

function glanceAtData() {
  const hint = storedJson("pocketgames-first-paint");
  const isListed = (card, games) => Array.isArray(games) && games.includes(card.dataset.game);
  document.querySelectorAll(".card").forEach((card) => {
    if (isListed(card, hint.chosen)) card.setAttribute("data-chosen", "");
    if (isListed(card, hint.resumable)) card.setAttribute("data-saved", "");
  });
  const isEmptyApp = news.ios_app && !hint.has_played;
  if (isEmptyApp || hint.friend_waits) root.setAttribute("data-called", "");
  root.setAttribute("data-loading", "");
}
