package dev.webmcp4j.samples.tradescript.screen;

import dev.webmcp4j.json.Json;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.EventListener;

/** An element of the page, with the little of the DOM that the panels use. Text goes in as text, never as markup. */
@JSClass(transparent = true)
public abstract class View implements JSObject {
    /** A listener that needs nothing from its event. */
    @JSFunctor
    public interface Action extends JSObject {
        void run();
    }

    @JSBody(params = "selector", script = "return document.querySelector(selector);")
    public static native View of(String selector);

    @JSMethod("querySelector")
    public native View find(String selector);

    public native void setAttribute(String name, String value);

    @JSProperty
    public native void setHidden(boolean hidden);

    @JSProperty
    public native void setDisabled(boolean disabled);

    @JSProperty
    public native void setChecked(boolean checked);

    /** Replaces the previous listener, so that a row can be given to another item. */
    @JSProperty("onclick")
    public native void onClick(Action action);

    /** Leaves equal text alone, which keeps a selection in place and a screen reader quiet. */
    public final void text(String text) {
        if (!text.equals(getTextContent())) {
            setTextContent(text);
        }
    }

    /** Keeps one copy of the element's template for each item. Rows are reused, so a redraw never takes the focus. */
    public final <T> void rows(List<T> items, BiConsumer<View, T> fill) {
        while (getChildElementCount() - 1 < items.size()) {
            appendRow();
        }
        while (getChildElementCount() - 1 > items.size()) {
            row(items.size()).remove();
        }
        for (int i = 0; i < items.size(); i++) {
            fill.accept(row(i), items.get(i));
        }
    }

    @JSProperty
    native boolean isHidden();

    @JSProperty
    native String getValue();

    @JSProperty
    native void setValue(String value);

    @JSProperty
    native double getValueAsNumber();

    @JSProperty
    native void setValueAsNumber(double value);

    @JSMethod("addEventListener")
    native void on(String event, Action action);

    @JSMethod("addEventListener")
    native void onEvent(String event, EventListener<?> listener);

    native void focus();

    /** The browser has checked the form's fields by the time that the action runs. */
    final void onSubmit(Runnable action) {
        onEvent("submit", event -> {
            event.preventDefault();
            action.run();
        });
    }

    final void limit(double minimum, double maximum) {
        setAttribute("min", Json.of(minimum).toString());
        setAttribute("max", Json.of(maximum).toString());
    }

    /** Fills a {@code <select>}. */
    final <T> void options(List<T> items, Function<T, String> value, Function<T, String> caption) {
        rows(items, (option, item) -> {
            option.setValue(value.apply(item));
            option.text(caption.apply(item));
        });
    }

    /** Fills a strip of buttons, of which the chosen one looks pressed. */
    final <T> void segments(List<T> items, Function<T, String> caption, @Nullable T chosen, Consumer<T> choose) {
        rows(items, (button, item) -> {
            button.text(caption.apply(item));
            button.setAttribute("aria-pressed", String.valueOf(item.equals(chosen)));
            button.onClick(() -> choose.accept(item));
        });
    }

    /** Shows a gain or a loss, in its colour. */
    final void signed(double amount, String unit) {
        text((amount > 0 ? "+" : "") + Figures.price(amount) + unit);
        setAttribute("data-tone", amount == 0 ? "" : amount > 0 ? "up" : "down");
    }

    @JSProperty
    private native String getTextContent();

    @JSProperty
    private native void setTextContent(String text);

    @JSProperty
    private native int getChildElementCount();

    private native void remove();

    @JSBody(params = "index", script = "return this.children[index + 1];")
    private native View row(int index);

    @JSBody(script = "this.append(this.firstElementChild.content.firstElementChild.cloneNode(true));")
    private native void appendRow();
}
