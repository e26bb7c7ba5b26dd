// Turns an old browser away. The oldest must be able to run this, so it is written in ES5.
(function () {
  var needed = ["(container-type: inline-size)", "selector(:has(a))", "(color: color-mix(in srgb, red, blue))",
    "(grid-template-rows: subgrid)"];

  function supports(feature) {
    return window.CSS && CSS.supports && CSS.supports(feature);
  }

  if (!needed.every(supports) || !window.AbortSignal || !AbortSignal.timeout) {
    document.getElementById("tk-loading").className = "tk-old";
    document.getElementById("tk-first").hidden = true;
  }
})();
