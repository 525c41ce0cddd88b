// Starts the client as it is, or after its polyfills, or says that the browser is too old.
// It is written in ES5, so that it runs in browsers that can run nothing else here.
// deno-lint-ignore-file no-var no-inner-declarations

var files = document.querySelector("script[data-main]");

function supports(conditions) {
  return typeof CSS !== "undefined" && CSS.supports && CSS.supports(conditions.join(" and "));
}

function file(name) {
  return files.getAttribute("data-" + name);
}

function add(parent, tag, properties) {
  var element = document.createElement(tag);
  for (var name in properties) element[name] = properties[name];
  return parent.appendChild(element);
}

// NOTICES comes from tools/early-words.ts.
function say(what) {
  var words = NOTICES[what];
  var notice = add(document.body, "main", {});
  notice.style.cssText = "display: block; max-width: 30em; margin: 3em auto; padding: 1em";
  add(notice, "h1", { textContent: words[0] });
  add(notice, "p", { textContent: words[1] }).style.marginTop = "1em";
}

function tooOld() {
  say("tooOld");
}

function notLoaded() {
  say("notLoaded");
}

function run(name, next) {
  add(document.head, "script", { type: "module", src: file(name), onload: next, onerror: notLoaded });
}

function start() {
  function unreadable(event) {
    if (event.error instanceof SyntaxError) tooOld();
  }
  addEventListener("error", unreadable);
  run("main", function () {
    removeEventListener("error", unreadable);
  });
}

function startWithPolyfills() {
  var modern = document.querySelector("link[rel=stylesheet]");
  function styled() {
    document.head.removeChild(modern);
    document.documentElement.setAttribute("data-legacy", "");
    run("legacy-script", start);
  }
  add(document.head, "link", { rel: "stylesheet", href: file("legacy-styles"), onload: styled, onerror: notLoaded });
}

// A browser with all of these also has every function that legacy/index.ts supplies.
var MODERN = ["(width: 1cqw)", "(height: 1dvh)", "selector(:has(a))", "(color: color-mix(in srgb, red, tan))"];
var NEEDED = ["(aspect-ratio: 1)", "selector(:where(a))"];

if (!supports(NEEDED)) tooOld();
else if (supports(MODERN)) start();
else startWithPolyfills();
