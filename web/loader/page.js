// The loader starts Python, and stands in for it until then. The build joins the files of this
// folder into one script with one scope. Their syntax is kept old on purpose, so that a browser
// too old for the games can still say so.

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const release = JSON.parse(byId("release").textContent);
const pageRead = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
const never = () => new Promise(() => {});
