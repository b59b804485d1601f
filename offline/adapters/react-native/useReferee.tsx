// The offline referee for React Native, with react-native-webview. Copy referee.ts too.
//
//   const { referee, view } = useReferee(uri);  // Draw `view` once, near the root of the app.
//   const reply = await referee.request("POST", "/v1/games/start", { players: 2 }, "es");

import { useState } from "react";
import { View } from "react-native";
import { WebView } from "react-native-webview";
import { Referee } from "./referee";

// With `display: "none"` it would never load, and iOS suspends one that is in no window.
const UNSEEN = { position: "absolute", width: 1, height: 1, opacity: 0 } as const;

function connected(redraw: () => void) {
  // It is undefined until it is first drawn, and null once it is unmounted.
  let webView: WebView | null | undefined;
  const referee = new Referee({
    run: (script) => webView?.injectJavaScript(script),
    restart() {
      redraw();
      failIfUnmounted();
    },
  });

  function failIfUnmounted() {
    if (webView === null) referee.stop("The referee's view is unmounted. Draw it near the root of the app.");
  }

  function keepWebView(drawn: WebView | null) {
    webView = drawn;
    // React clears the ref just before it sets another, too.
    void Promise.resolve().then(failIfUnmounted);
  }

  return { referee, keepWebView };
}

/** `uri` is the file: URL of cachito.html, or null while that is not yet known. */
export function useReferee(uri: string | null | undefined) {
  // Android cannot use a web view again once its process has gone, and a new key makes another.
  const [key, setKey] = useState(0);
  const [{ referee, keepWebView }] = useState(() => connected(() => setKey((last) => last + 1)));
  const view = uri ? (
    <View style={UNSEEN} pointerEvents="none" aria-hidden>
      <WebView
        key={key}
        ref={keepWebView}
        source={{ uri }}
        originWhitelist={["file://*"]}
        allowFileAccess
        allowingReadAccessToURL={uri}
        onMessage={({ nativeEvent }) => referee.hear(nativeEvent.data)}
        onError={({ nativeEvent }) => referee.stop(nativeEvent.description)}
        onRenderProcessGone={() => referee.died()}
        onContentProcessDidTerminate={() => referee.died()}
      />
    </View>
  ) : null;
  return { referee, view };
}
