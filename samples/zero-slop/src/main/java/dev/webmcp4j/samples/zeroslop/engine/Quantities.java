package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.text.Token;
import dev.webmcp4j.samples.zeroslop.text.Token.Kind;

/** Recognises the parts of a quantity that have no digit: numbers in words, units and symbols. */
final class Quantities {
    private static final Words NUMBERS = new Words("""
            zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
            seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
            million billion trillion half twice dozen percent first second third fourth fifth sixth seventh eighth
            ninth tenth
            """);
    /** The "p" is that of "p.m.". */
    private static final Words UNITS = new Words("""
            nm mm cm m km millimeter millimetre centimeter centimetre meter metre kilometer kilometre
            inch inches foot feet ft yard mile mi acre hectare mph kph
            mcg mg g kg milligram gram kilogram kilo ton tonne oz ounce lb ml l liter litre gallon cup tsp tbsp
            ns ms s sec millisecond min minute h hr hour day night week month quarter yr year decade century centuries
            am pm p bit byte kb mb gb tb pb kib mib gib tib kilobyte megabyte gigabyte terabyte kbps mbps gbps
            hz khz mhz ghz w kw mw gw kwh mwh watt volt degree point k bn dollar euro pound cent yen usd eur gbp
            """);

    private static final Words SIGNPOSTS = new Words("first second third");

    private Quantities() {}

    static boolean isSymbol(Token token) {
        return token.isMark("%‰$€£¥₹°¼½¾<>≤≥=≠≈±×÷");
    }

    /** Whether the word at the cursor is a number. */
    static boolean isNumber(Cursor cursor) {
        return isNumber(cursor.ahead(0)) && !isSignpost(cursor);
    }

    /** Whether the word at the cursor is the unit of the number before it. */
    static boolean isUnit(Cursor cursor) {
        Token previous = cursor.previous();
        return isIn(UNITS, cursor.ahead(0).key()) && (previous.is(Kind.FIGURE) || isNumber(previous));
    }

    /** "Twenty-five" counts by its first part. */
    private static boolean isNumber(Token word) {
        int hyphen = word.key().indexOf('-');
        return isIn(NUMBERS, hyphen < 0 ? word.key() : word.key().substring(0, hyphen));
    }

    /** "Second, ..." and "First and foremost" count only the writer's points, and an edit may drop them. */
    private static boolean isSignpost(Cursor cursor) {
        Token previous = cursor.previous();
        return SIGNPOSTS.has(cursor.ahead(0))
                && (!previous.isContent() || previous.key().equals("that"))
                && (cursor.ahead(1).isMark(",") || cursor.following(1).key().equals("and"));
    }

    /** In the singular or the plural. */
    private static boolean isIn(Words words, String key) {
        return words.has(key) || (key.endsWith("s") && words.has(key.substring(0, key.length() - 1)));
    }
}
