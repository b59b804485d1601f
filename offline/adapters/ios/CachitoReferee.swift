// The offline referee for iOS 16.4 and later. Add cachito.html to the app's bundle.

import UIKit
import WebKit

/// Keep one for the whole app.
@MainActor
final class CachitoReferee: NSObject, WKNavigationDelegate, WKScriptMessageHandler {
    struct Reply: Sendable {
        let status: Int
        /// JSON text.
        let body: String
    }

    struct Failure: LocalizedError {
        let errorDescription: String?
    }

    private struct Call: Encodable {
        let id: Int
        let method, path: String
        let body, acceptLanguage: String?
    }

    private struct Message: Decodable {
        let id, status: Int?
        let ready: Bool?
        let body, failed: String?
    }

    private var view: WKWebView?
    private var waiting: [Int: (script: String, caller: CheckedContinuation<Reply, Error>)] = [:]
    private var deadline: Task<Void, Error>?
    private var isReady = false
    private var lastId = 0
    private var deaths = 0

    /// Starts the engine, waits for it, and outlasts its web view. Any status is a reply.
    func request(
        _ method: String, _ path: String, body: String? = nil, acceptLanguage: String? = nil
    ) async throws -> Reply {
        lastId += 1
        let call = Call(
            id: lastId, method: method, path: path, body: body, acceptLanguage: acceptLanguage)
        let json = String(decoding: try JSONEncoder().encode(call), as: UTF8.self)
        let script = "void window.cachito.request(\(json))"
        return try await withTaskCancellationHandler {
            try Task.checkCancellation()
            return try await withCheckedThrowingContinuation { caller in
                waiting[call.id] = (script, caller)
                // UIKit may have disconnected the scene that the web view was in.
                if view?.window?.windowScene == nil { discardView() }
                if isReady {
                    view?.evaluateJavaScript(script, completionHandler: nil)
                } else if view == nil {
                    start()
                }
            }
        } onCancel: {
            Task { @MainActor in
                self.waiting.removeValue(forKey: call.id)?.caller.resume(throwing: CancellationError())
            }
        }
    }

    /// iOS suspends a web view that is in no window, so this one lies behind all else in one.
    private func start() {
        let scenes = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }
        let scene = scenes.first { $0.activationState == .foregroundActive } ?? scenes.first
        guard let window = scene?.keyWindow ?? scene?.windows.first
        else { return stop("The app has no window yet.") }
        guard let file = Bundle.main.url(forResource: "cachito", withExtension: "html")
        else { return stop("cachito.html is not in the app's bundle.") }
        let settings = WKWebViewConfiguration()
        settings.userContentController.add(self, name: "cachito")
        let made = WKWebView(frame: CGRect(x: 0, y: 0, width: 1, height: 1), configuration: settings)
        made.navigationDelegate = self
        made.isUserInteractionEnabled = false
        made.accessibilityElementsHidden = true
        window.insertSubview(made, at: 0)
        made.loadFileURL(file, allowingReadAccessTo: file)
        view = made
        deadline = Task {
            try await Task.sleep(for: .seconds(60))
            try Task.checkCancellation()
            stop("The referee did not start in time.")
        }
    }

    func userContentController(_: WKUserContentController, didReceive sent: WKScriptMessage) {
        guard sent.webView === view, let text = sent.body as? String,
            let message = try? JSONDecoder().decode(Message.self, from: Data(text.utf8))
        else { return }
        if message.ready == true {
            isReady = true
            deadline?.cancel()
            // The referee keeps nothing, so a call is always safe to send again.
            for each in waiting.values { view?.evaluateJavaScript(each.script, completionHandler: nil) }
        } else if let id = message.id {
            deaths = 0
            let caller = waiting.removeValue(forKey: id)?.caller
            if let status = message.status, let body = message.body {
                caller?.resume(returning: Reply(status: status, body: body))
            } else {
                caller?.resume(throwing: Failure(errorDescription: message.failed))
            }
        } else {
            stop(message.failed)
        }
    }

    /// After three deaths in a row, a device with no room for the engine gets an error.
    func webViewWebContentProcessDidTerminate(_: WKWebView) {
        discardView()
        deaths += 1
        if !waiting.isEmpty && deaths < 3 {
            start()
        } else {
            stop("The system keeps closing the referee's web view.")
        }
    }

    func webView(_: WKWebView, didFailProvisionalNavigation _: WKNavigation!, withError error: Error) {
        stop(error.localizedDescription)
    }

    private func stop(_ cause: String?) {
        discardView()
        deaths = 0
        let callers = waiting.values.map { $0.caller }
        waiting = [:]
        for caller in callers { caller.resume(throwing: Failure(errorDescription: cause)) }
    }

    private func discardView() {
        deadline?.cancel()
        view?.configuration.userContentController.removeScriptMessageHandler(forName: "cachito")
        view?.removeFromSuperview()
        view = nil
        isReady = false
    }
}
