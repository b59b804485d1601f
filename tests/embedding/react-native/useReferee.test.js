// The hook, drawn by React Native with the real react-native-webview. The tests play the native side.

import { beforeEach, expect, jest, test } from "@jest/globals";
import { createElement, StrictMode, useEffect } from "react";
import { act, create } from "react-test-renderer";
import { Commands } from "react-native-webview/lib/RNCWebViewNativeComponent";
import { useReferee } from "./useReferee";

jest.mock("react-native-webview/lib/NativeRNCWebViewModule", () => ({ __esModule: true, default: {} }));
jest.mock("react-native-webview/lib/RNCWebViewNativeComponent", () => ({
  __esModule: true,
  default: "NativeWebView",
  Commands: { injectJavaScript: jest.fn() },
}));

const URI = "file:///android_asset/cachito.html";
const UNMOUNTED = "The referee's view is unmounted. Draw it near the root of the app.";
let app, referee, results;

function App({ uri = URI, isDrawn = true, callsAtOnce }) {
  const made = useReferee(uri);
  referee = made.referee;
  useEffect(() => void (callsAtOnce && request()), [callsAtOnce]);
  return isDrawn ? made.view : null;
}

function request() {
  const keep = (result) => results.push(result.body ?? result.message);
  referee.request("POST", "/v1/aces/to", { quantity: 4 }).then(keep, keep);
}

const call = () => act(async () => request());
const native = () => app.root.findByType("NativeWebView");
const say = (message) => act(async () => native().props.onMessage({ nativeEvent: { data: JSON.stringify(message) } }));

function draw(props) {
  const element = createElement(StrictMode, null, createElement(App, props));
  return act(async () => void (app ? app.update(element) : (app = create(element, { createNodeMock: () => ({}) }))));
}

async function answerAll() {
  for (const [, script] of Commands.injectJavaScript.mock.calls.splice(0)) {
    const { id, body } = JSON.parse(script.match(/{.*}/)[0]);
    await say({ id, status: 200, headers: {}, body });
  }
}

beforeEach(() => {
  jest.useFakeTimers();
  Commands.injectJavaScript.mockClear();
  [app, results] = [undefined, []];
});

test("a call waits for the file's address and for the engine", async () => {
  await draw({ uri: null });
  await call();
  await draw();
  expect(Commands.injectJavaScript).not.toHaveBeenCalled();
  await say({ ready: true });
  await answerAll();
  expect(results).toEqual(['{"quantity":4}']);
});

test("a call from the first effect outlasts strict mode's trial unmounting", async () => {
  await draw({ callsAtOnce: true });
  await say({ ready: true });
  await answerAll();
  expect(new Set(results)).toEqual(new Set(['{"quantity":4}']));
});

test("a web view whose process has gone is replaced, and gets the call again", async () => {
  await draw();
  await say({ ready: true });
  await call();
  const first = native();
  Commands.injectJavaScript.mockClear();
  await act(async () => first.props.onContentProcessDidTerminate({ nativeEvent: {} }));
  expect(native() === first).toBe(false);
  await say({ ready: true });
  await answerAll();
  expect(results).toEqual(['{"quantity":4}']);
});

test("calls fail at once while the view is unmounted, and work when it is back", async () => {
  await draw();
  await say({ ready: true });
  await call();
  await draw({ isDrawn: false });
  await call();
  expect(results.splice(0)).toEqual([UNMOUNTED, UNMOUNTED]);

  await draw();
  await call();
  await say({ ready: true });
  await answerAll();
  expect(results).toEqual(['{"quantity":4}']);
});
