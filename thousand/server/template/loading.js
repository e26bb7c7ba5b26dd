// The loading page under Voilà, which loads again by itself until the app is there.
// The oldest browsers must be able to run this, so it is written in ES5.
(function () {
  var STALL_MS = 15000, LONGEST_STALL_MS = 120000, LONGEST_PAUSE_MS = 15000, TRIES = "thousand_loads";
  var page = document.querySelector("[data-kernel-url]").dataset;
  var loading = document.getElementById("tk-loading");
  if (loading.className === "tk-old") return;

  // anywidget gives a widget exactly two seconds to start, which a busy phone does not manage.
  var timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = function (ms) {
    return timeout(ms === 2000 ? LONGEST_STALL_MS : ms);
  };

  // Voilà ends the kernel on `beforeunload`, which iOS never fires.
  window.addEventListener("pagehide", function () {
    var form = new FormData();
    form.append("_xsrf", (document.cookie.match(/\b_xsrf=([^;]*)/) || [])[1]);
    navigator.sendBeacon(page.shutdownUrl, form);
  });

  // Each try in a row waits twice as long, so that a slow line gets to finish.
  var tries = Number(sessionStorage.getItem(TRIES));
  var stallMs = Math.min(STALL_MS * Math.pow(2, tries), LONGEST_STALL_MS);
  var progressed = Date.now(), retryAt = Infinity, probing = false;

  function failed() {
    var pause = Math.min(500 * Math.pow(2, tries), LONGEST_PAUSE_MS);
    retryAt = Math.min(retryAt, Date.now() + pause * (0.5 + Math.random()));
  }

  // Only once the server answers: the browser's own error page would never try again.
  function probe() {
    var isDue = Date.now() > Math.min(retryAt, progressed + stallMs);
    probing = true;
    fetch(page.kernelUrl, { cache: "no-store", signal: timeout(10000) }).then(function (reply) {
      probing = false;
      if (reply.status === 404) failed();
      if (!isDue || reply.status >= 500 || !loading.isConnected) return;
      clearInterval(watch);
      sessionStorage.setItem(TRIES, tries + 1);
      location.reload();
    }, function () {
      probing = false;
    });
  }

  var watch = setInterval(function () {
    if (!loading.isConnected) {
      clearInterval(watch);
      sessionStorage.removeItem(TRIES);
    } else if (!probing && (Date.now() > retryAt || Date.now() > progressed + 3000)) {
      probe();
    }
  }, 1000);

  // Voilà never asks again for a script that has failed.
  window.addEventListener("error", function (event) {
    if (event.target.tagName === "SCRIPT") failed();
  }, true);
  document.addEventListener("load", function () {
    progressed = Date.now();
  }, true);
})();
