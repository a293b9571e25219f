// A glance at the player's data, so that the first paint has the right button and the right room.
// Play never replaces a game without asking, so a wrong guess here costs nothing.

function stored(name) {
  try {
    return JSON.parse(localStorage["pocketgames:" + name]) || {};
  } catch (error) {
    return {}; // Nothing, or something that Python will explain.
  }
}

const movesOf = (match) => (String(match.moves).match(/[a-z]\S*|\d/g) || []).length;

function isUnderWay(match) {
  const waited = match.side === "second" && match.opponent !== "friend" ? 1 : 0;
  return Boolean(match.moves) && movesOf(match) > waited && !match.ending_seen;
}

function waitsForPlayer(series) {
  const match = (series && series.match) || { ending_seen: true };
  const movedLast = (match.side === "first") === (movesOf(match) % 2 === 1);
  return (series && series.behind) || (match.side && movedLast ? !series.sent : !match.ending_seen);
}

function hasPlayed(game) {
  const { match } = stored(game + ":save");
  const lists = [stored(game + ":history").games, stored(game + ":links").games,
    stored(game + ":lessons").done, stored(game + ":puzzles").solved];
  return isUnderWay(match || {}) || lists.some((list) => list && list.length);
}

function glanceAtData() {
  document.querySelectorAll(".card").forEach((card) => {
    const choices = stored(card.dataset.game + ":choices");
    const { match } = stored((choices.variant || card.dataset.game) + ":save");
    if (choices.opponent) card.setAttribute("data-played", "");
    if (isUnderWay(match || {})) card.setAttribute("data-saved", "");
  });
  const series = [].concat(...release.games.map((game) => stored(game + ":links").games));
  const isEmptyApp = news.ios_app && !release.games.some(hasPlayed);
  if (isEmptyApp || series.some(waitsForPlayer)) root.setAttribute("data-called", "");
  root.setAttribute("data-loading", "");
}
