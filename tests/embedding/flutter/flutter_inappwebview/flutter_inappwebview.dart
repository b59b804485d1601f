// Stands in for the plugin, with a page that echoes each call. Like it, it is silent about a missing file.

import 'dart:convert';

import 'package:flutter/services.dart';

enum UserScriptInjectionTime { AT_DOCUMENT_START }

class UserScript {
  UserScript({required String source, required UserScriptInjectionTime injectionTime});
}

class InAppWebViewController {
  late Function _handler;

  void addJavaScriptHandler({required String handlerName, required Function callback}) => _handler = callback;

  Future<void> evaluateJavascript({required String source}) async {
    final call = jsonDecode(source.substring(source.indexOf('(') + 1, source.length - 1));
    await Future(() => _handler([jsonEncode({'id': call['id'], 'status': 200, 'body': call['body']})]));
  }
}

class HeadlessInAppWebView {
  final String initialFile;
  final void Function(InAppWebViewController) onWebViewCreated;
  InAppWebViewController? webViewController;

  HeadlessInAppWebView({
    required this.initialFile,
    required this.onWebViewCreated,
    List<UserScript>? initialUserScripts,
    void Function(InAppWebViewController, ({bool? isForMainFrame}), ({String description}))? onReceivedError,
    void Function(InAppWebViewController, Object)? onRenderProcessGone,
    void Function(InAppWebViewController)? onWebContentProcessDidTerminate,
  });

  Future<void> run() async {
    final controller = webViewController = InAppWebViewController();
    onWebViewCreated(controller);
    if (rootBundle.assets.contains(initialFile)) controller._handler(['{"ready": true}']);
  }

  Future<void> dispose() async {}
}
