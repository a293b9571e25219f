// Stands inside the page, so that the very first paint has the player's language and theme.
self.preferences = (function () {
  var root = document.documentElement;
  var languages = JSON.parse(document.getElementById("release").textContent).languages;
  var codes = Object.keys(languages.names);

  // The same language in the same script: zh-TW is not offered Simplified Chinese.
  function written(tag) {
    try {
      var locale = new Intl.Locale(tag).maximize();
      return locale.language + locale.script;
    } catch (error) {
      return tag.split("-")[0];
    }
  }

  function languageFor(chosen) {
    var wanted = (codes.indexOf(chosen) < 0 ? [] : [chosen]).concat(navigator.languages || []);
    var refused = []; // Chrome adds a bare zh after zh-TW, which nobody chose.
    for (var n = 0; n < wanted.length; n++) {
      if (refused.indexOf(wanted[n]) >= 0) continue;
      if (codes.indexOf(wanted[n]) >= 0) return wanted[n];
      for (var m = 0; m < codes.length; m++) {
        var sameLanguage = codes[m].split("-")[0] === wanted[n].split("-")[0];
        if (sameLanguage && (codes[m].length < 4 || written(codes[m]) === written(wanted[n]))) return codes[m];
      }
      refused.push(wanted[n].split("-")[0]);
    }
    return "en";
  }

  // The browser's own variety of a language, such as en-GB, knows how to write a date.
  function localeFor(code) {
    var tag = (navigator.languages || []).filter(function (each) { return each.split("-")[0] === code; })[0];
    try {
      return Intl.getCanonicalLocales(tag || code)[0];
    } catch (error) {
      return code; // A browser may give a tag that Intl refuses, such as en-US@posix.
    }
  }

  function translated(english) {
    return languages.words[root.lang][languages.words.en.indexOf(english)] || english;
  }

  var darkDevice = matchMedia("(prefers-color-scheme: dark)");

  function useTheme(chosen) {
    var theme = chosen === "light" || chosen === "dark" ? chosen : darkDevice.matches ? "dark" : "light";
    darkDevice.onchange = function () { useTheme(chosen); };
    if (root.getAttribute("data-theme") === theme) return;
    root.setAttribute("data-theme", theme);
    var toolbar = document.querySelector("meta[name=theme-color]");
    toolbar.content = toolbar.getAttribute("data-" + theme);
  }

  var settings = {};
  try {
    settings = JSON.parse(localStorage["pocketgames:settings"]) || {};
  } catch (error) {
    // No settings, or damaged ones that Python will explain.
  }
  root.lang = languageFor(settings.language);
  useTheme(settings.theme);
  return { languageFor: languageFor, localeFor: localeFor, translated: translated, useTheme: useTheme };
})();
