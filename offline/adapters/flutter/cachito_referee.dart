// The offline referee for Flutter. List assets/cachito.html in pubspec.yaml.
//
// It needs flutter_inappwebview 6, and under Android Gradle Plugin 9 at least 6.2.0-beta.3.
// webview_flutter is not told when Android ends a web view's process, and the whole app then dies.

import 'dart:async';
import 'dart:collection';
import 'dart:convert';

import 'package:flutter/services.dart' show rootBundle;
import 'package:flutter_inappwebview/flutter_inappwebview.dart';

/// `body` is JSON text.
typedef Reply = ({int status, String body});

const _asset = 'assets/cachito.html';
const _startDeadline = Duration(seconds: 60);

final _bridge = UserScript(
  source: 'window.CachitoHost = { postMessage: (text) => '
      'window.flutter_inappwebview.callHandler("cachito", text) };',
  injectionTime: UserScriptInjectionTime.AT_DOCUMENT_START,
);

/// Keep one for the whole app. On iOS the plugin puts its web view behind the app's window.
class CachitoReferee {
  final _waiting = <int, (String, Completer<Reply>)>{};
  HeadlessInAppWebView? _view;
  Timer? _deadline;
  var _isReady = false;
  var _lastId = 0;
  var _deaths = 0;

  /// Starts the engine, waits for it, and outlasts its web view. Any status is a reply.
  Future<Reply> request(String method, String path, {Object? body, String? acceptLanguage}) {
    final call = jsonEncode({
      'id': ++_lastId,
      'method': method,
      'path': path,
      'body': body == null ? null : jsonEncode(body),
      'acceptLanguage': acceptLanguage,
    });
    final script = 'void window.cachito.request($call)';
    final caller = Completer<Reply>();
    _waiting[_lastId] = (script, caller);
    if (_isReady) {
      _run(script);
    } else if (_view == null) {
      _start();
    }
    return caller.future;
  }

  void _run(String script) => _view?.webViewController?.evaluateJavascript(source: script);

  void _start() {
    _deadline = Timer(_startDeadline, () => _stop('The referee did not start in time.'));
    final made = _view = HeadlessInAppWebView(
      initialFile: _asset,
      initialUserScripts: UnmodifiableListView([_bridge]),
      onWebViewCreated: (controller) => controller.addJavaScriptHandler(
        handlerName: 'cachito',
        callback: (List<dynamic> sent) => _hear(jsonDecode(sent.first as String)),
      ),
      onReceivedError: (_, request, error) {
        if (request.isForMainFrame ?? true) _stop(error.description);
      },
      onRenderProcessGone: (controller, detail) => _died(),
      onWebContentProcessDidTerminate: (_) => _died(),
    );
    _launch(made).catchError((Object error) {
      if (made == _view) _stop('$error');
    });
  }

  Future<void> _launch(HeadlessInAppWebView made) async {
    // This throws if the asset is missing, which the plugin would only log.
    await rootBundle.load(_asset);
    if (made == _view) await made.run();
  }

  void _hear(Map<String, dynamic> message) {
    if (message['ready'] == true) {
      _isReady = true;
      _deadline?.cancel();
      // The referee keeps nothing, so a call is always safe to send again.
      for (final (script, _) in _waiting.values) {
        _run(script);
      }
    } else if (message['id'] == null) {
      _stop(message['failed'] as String);
    } else {
      _deaths = 0;
      final caller = _waiting.remove(message['id'])?.$2;
      if (message['failed'] != null) {
        caller?.completeError(Exception(message['failed']));
      } else {
        caller?.complete((status: message['status'] as int, body: message['body'] as String));
      }
    }
  }

  /// After three deaths in a row, a device with no room for the engine gets an error.
  void _died() {
    _discardView();
    if (_waiting.isNotEmpty && ++_deaths < 3) {
      _start();
    } else {
      _stop("The system keeps closing the referee's web view.");
    }
  }

  void _stop(String cause) {
    _discardView();
    _deaths = 0;
    for (final (_, caller) in _waiting.values) {
      caller.completeError(Exception(cause));
    }
    _waiting.clear();
  }

  void _discardView() {
    _deadline?.cancel();
    _view?.dispose();
    _view = null;
    _isReady = false;
  }
}
