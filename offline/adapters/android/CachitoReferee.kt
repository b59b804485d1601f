// The offline referee for Android 8 and later. Put cachito.html in src/main/assets.
// It needs kotlinx-coroutines.

package cachito

import android.annotation.SuppressLint
import android.content.Context
import android.os.Handler
import android.os.Looper
import android.webkit.JavascriptInterface
import android.webkit.RenderProcessGoneDetail
import android.webkit.WebResourceError
import android.webkit.WebResourceRequest
import android.webkit.WebView
import android.webkit.WebViewClient
import java.io.IOException
import kotlin.coroutines.resume
import kotlin.coroutines.resumeWithException
import kotlinx.coroutines.CancellableContinuation
import kotlinx.coroutines.suspendCancellableCoroutine
import org.json.JSONObject

private const val START_DEADLINE_MS = 60_000L

/** `body` is JSON text. */
data class Reply(val status: Int, val body: String)

/** Keep one for the whole app. Android runs a web view's scripts without it being on screen. */
class CachitoReferee(context: Context) {
    private class Waiting(val script: String, val caller: CancellableContinuation<Reply>)

    private val context = context.applicationContext
    // All that follows is touched on the main thread only.
    private val main = Handler(Looper.getMainLooper())
    private val waiting = LinkedHashMap<Int, Waiting>()
    private var view: WebView? = null
    private var isReady = false
    private var lastId = 0
    private var deaths = 0
    private val giveUp = Runnable { stop("The referee did not start in time.") }

    /** Starts the engine, waits for it, and outlasts its web view. Any status is a reply. */
    suspend fun request(
        method: String, path: String, body: String? = null, acceptLanguage: String? = null,
    ): Reply = suspendCancellableCoroutine { caller ->
        main.post {
            val id = ++lastId
            val call = JSONObject().put("id", id).put("method", method).put("path", path)
                .put("body", body).put("acceptLanguage", acceptLanguage)
            val script = "void window.cachito.request($call)"
            waiting[id] = Waiting(script, caller)
            caller.invokeOnCancellation { main.post { waiting.remove(id) } }
            if (isReady) view?.evaluateJavascript(script, null) else if (view == null) start()
        }
    }

    @SuppressLint("SetJavaScriptEnabled")
    private fun start() {
        // This throws while the system's web view is being updated, or if it is missing.
        val made = try {
            WebView(context)
        } catch (error: RuntimeException) {
            return stop("The system's web view is not available: ${error.message}")
        }
        view = made
        main.postDelayed(giveUp, START_DEADLINE_MS)
        made.settings.javaScriptEnabled = true
        made.addJavascriptInterface(Bridge(made), "CachitoHost")
        made.webViewClient = object : WebViewClient() {
            // Unless this returns true, the whole app dies with the web view's process.
            override fun onRenderProcessGone(gone: WebView, how: RenderProcessGoneDetail): Boolean {
                if (gone === view) died()
                return true
            }

            override fun onReceivedError(
                failed: WebView, request: WebResourceRequest, error: WebResourceError,
            ) {
                if (failed === view && request.isForMainFrame) stop(error.description.toString())
            }
        }
        made.loadUrl("file:///android_asset/cachito.html")
    }

    private inner class Bridge(private val from: WebView) {
        @JavascriptInterface
        fun postMessage(text: String) {
            main.post { if (from === view) hear(JSONObject(text)) }
        }
    }

    private fun hear(message: JSONObject) {
        if (message.has("ready")) {
            isReady = true
            main.removeCallbacks(giveUp)
            // The referee keeps nothing, so a call is always safe to send again.
            waiting.values.forEach { view?.evaluateJavascript(it.script, null) }
        } else if (!message.has("id")) {
            stop(message.getString("failed"))
        } else {
            deaths = 0
            val caller = waiting.remove(message.getInt("id"))?.caller ?: return
            if (message.has("failed")) caller.resumeWithException(IOException(message.getString("failed")))
            else caller.resume(Reply(message.getInt("status"), message.getString("body")))
        }
    }

    // After three deaths in a row, a device with no room for the engine gets an error.
    private fun died() {
        discardView()
        if (waiting.isNotEmpty() && ++deaths < 3) start()
        else stop("The system keeps closing the referee's web view.")
    }

    private fun stop(cause: String) {
        discardView()
        deaths = 0
        val callers = waiting.values.map { it.caller }
        waiting.clear()
        callers.forEach { it.resumeWithException(IOException(cause)) }
    }

    private fun discardView() {
        main.removeCallbacks(giveUp)
        view?.destroy()
        view = null
        isReady = false
    }
}
