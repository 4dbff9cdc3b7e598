package dev.webmcp4j.samples.tradescript.screen;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** An ECharts instance. */
@JSClass(transparent = true)
abstract class ECharts implements JSObject {
    @JSBody(
            params = {"element", "theme"},
            script = "return echarts.init(element, theme);")
    static native ECharts in(View element, JSObject theme);

    @JSBody(
            params = {"theme", "width", "height"},
            script = "return echarts.init(document.createElement('canvas'), theme,"
                    + " {width: width, height: height, devicePixelRatio: 1});")
    static native ECharts offScreen(JSObject theme, int width, int height);

    /** Keeps the tooltip, which a wholly new option would take from under the pointer at every tick. */
    @JSBody(params = "option", script = "this.setOption(option, {replaceMerge: ['series', 'grid', 'xAxis', 'yAxis']});")
    native void show(JSObject option);

    native String getDataURL();

    native void dispose();

    @JSBody(script = "new ResizeObserver(this.resize.bind(this, undefined)).observe(this.getDom());")
    native void followElementSize();

    @JSBody(
            params = {"x", "y"},
            script = "return this.containPixel({gridIndex: 0}, [x, y]);")
    native boolean isOverPrices(int x, int y);

    /** Time in milliseconds, and price. */
    @JSBody(
            params = {"x", "y"},
            script = "return this.convertFromPixel({xAxisIndex: 0, yAxisIndex: 0}, [x, y]);")
    native double[] valuesAt(int x, int y);
}
