// Robolectric's web view runs no JavaScript, so these tests play the page.

package cachito

import android.os.Looper
import android.webkit.RenderProcessGoneDetail
import android.webkit.WebView
import java.time.Duration
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch
import org.json.JSONObject
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.annotation.RealObject
import org.robolectric.shadows.ShadowWebView

private val loaded = mutableListOf<WebView>()

@Implements(WebView::class)
class ListedWebView : ShadowWebView() {
    @RealObject private lateinit var view: WebView

    @Implementation
    public override fun loadUrl(url: String) {
        super.loadUrl(url)
        loaded += view
    }
}

@RunWith(RobolectricTestRunner::class)
@Config(sdk = [35], manifest = Config.NONE, shadows = [ListedWebView::class])
class CachitoRefereeTest {
    private val referee = CachitoReferee(RuntimeEnvironment.getApplication()).also { loaded.clear() }
    private val main = shadowOf(Looper.getMainLooper())
    private val results = mutableListOf<Any?>()
    private val page get() = shadowOf(loaded.last())

    private fun call() = CoroutineScope(Dispatchers.Unconfined).launch {
        val result = runCatching { referee.request("POST", "/v1/aces/to", """{"quantity": 4}""", "es") }
        results += result.getOrElse { it.message }
    }.also { main.idle() }

    private fun say(message: String) {
        val bridge = page.getJavascriptInterface("CachitoHost")
        bridge.javaClass.getMethod("postMessage", String::class.java).apply { isAccessible = true }
            .invoke(bridge, message)
        main.idle()
    }

    private fun lastCall() = JSONObject(page.lastEvaluatedJavascript.substringAfter("(").dropLast(1))

    private fun answer() = say("""{"id": ${lastCall().getInt("id")}, "status": 200, "body": "{}"}""")

    private fun kill() {
        @Suppress("DEPRECATION")
        val how = object : RenderProcessGoneDetail() {
            override fun didCrash() = false
            override fun rendererPriorityAtExit() = 0
        }
        assertTrue(page.webViewClient.onRenderProcessGone(loaded.last(), how))
        main.idle()
    }

    @Test
    fun aCallWaitsForTheEngine() {
        call()
        assertEquals("file:///android_asset/cachito.html", page.lastLoadedUrl)
        assertNull(page.lastEvaluatedJavascript)
        say("""{"ready": true}""")
        assertEquals("""{"quantity": 4}""", lastCall().getString("body"))
        assertEquals("es", lastCall().getString("acceptLanguage"))
        answer()
        assertEquals(listOf(Reply(200, "{}")), results)
    }

    @Test
    fun aCallOutlastsAWebViewThatIsKilled() {
        call()
        say("""{"ready": true}""")
        kill()
        assertTrue(shadowOf(loaded.first()).wasDestroyCalled())
        say("""{"ready": true}""")
        answer()
        assertEquals(listOf(Reply(200, "{}")), results)
    }

    @Test
    fun threeDeathsFailTheCallAndTheNextStartsAgain() {
        call()
        repeat(3) { kill() }
        assertEquals(listOf("The system keeps closing the referee's web view."), results)
        call()
        assertEquals(4, loaded.size)
    }

    @Test
    fun anEngineThatFailsOrNeverStartsFailsItsCalls() {
        call()
        say("""{"failed": "Too old."}""")
        call()
        main.idleFor(Duration.ofSeconds(60))
        assertEquals(listOf("Too old.", "The referee did not start in time."), results)
    }

    @Test
    fun aCancelledCallIsNeverSent() {
        call().cancel()
        say("""{"ready": true}""")
        assertNull(page.lastEvaluatedJavascript)
    }
}
