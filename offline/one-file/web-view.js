// Whether cachito.html can run here. It is in ES5, so that the oldest web view can say that it is too old.

(function () {
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  var obstacle;
  // Safari gained DecompressionStream in 16.4.
  if ((chrome && Number(chrome[1]) < 112) || !window.DecompressionStream) {
    obstacle = "This web view is too old. The referee needs iOS 16.4, or Android System WebView 112.";
  } else if (!window.WebAssembly) {
    obstacle = "WebAssembly is turned off, as it is in Lockdown Mode. The referee cannot run without it.";
  }
  addEventListener("DOMContentLoaded", function () {
    if (obstacle) window.cachitoWebView.tell({ failed: obstacle });
  });
  window.cachitoWebView.obstacle = obstacle;
})();
