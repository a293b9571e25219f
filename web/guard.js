// Stands at the end of the page. It translates what is there before it is shown, and speaks up if
// the loader or the styles could not be fetched.
(function () {
  var root = document.documentElement;
  var byId = document.getElementById.bind(document);
  var hasStyles = getComputedStyle(root).getPropertyValue("--page");

  var walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    var words = preferences.translated(walker.currentNode.data);
    if (words !== walker.currentNode.data) walker.currentNode.data = words;
  }
  [].forEach.call(document.querySelectorAll("[aria-label]"), function (node) {
    node.setAttribute("aria-label", preferences.translated(node.getAttribute("aria-label")));
  });
  root.setAttribute("data-translated", "");

  byId("retry").onclick = function () {
    // A reload alone would take a host's error page from the browser's cache again.
    var files = document.querySelectorAll("script[src], link[rel=stylesheet]");
    var renewed = [].map.call(files, function (file) {
      return fetch(file.src || file.href, { cache: "reload" }).catch(function () {});
    });
    Promise.all(renewed).then(function () { location.reload(); });
  };
  if (hasStyles && root.hasAttribute("data-pointer")) return;
  root.setAttribute("data-trouble", "download");
  byId("app").hidden = byId("loading").hidden = true;
  byId("trouble").hidden = false;
})();
