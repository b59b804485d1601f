// Telling the native app, by whichever bridge it has given the page. It is in ES5, for any web view.

window.cachitoWebView = {
  tell: function (message) {
    var handlers = (window.webkit && window.webkit.messageHandlers) || {};
    var bridge = window.ReactNativeWebView || window.CachitoHost || handlers.cachito;
    if (bridge) bridge.postMessage(JSON.stringify(message));
  },
};
