package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.api.Genre;
import dev.webmcp4j.samples.zeroslop.text.Token;

/** English words that often start a sentence and are no one's name. */
final class Vocabulary {
    private static final Words ORDINARY = new Words("""
            a about above according across add after again against all almost already also although always among an
            and another any anyone anything are aren as ask at avoid based basics be because before begin behind being
            below besides best better between beyond both build but by call can cannot check choose clearly come
            concluded consider contact could couldn currently daily dear decide despite did didn do does doesn don
            during each earlier either else encourage enough even every everyone everything except expect explain
            explains explore explored explores exploring few finally find first for from further get give given go good
            had has have having he hello help hence her here hi his history how however i if imagine implement in
            indeed inside instead into is isn it its just keep last later learn less lessons let like look make many
            maybe me meanwhile might more most much must my near nearly neither never new next no nobody none nor not
            note nothing now of often on once one only or other others otherwise our out outcome over overall people
            perhaps plans planning please plus promptly put rather read recently regularly remember result results
            return second see send several shall she should show showing shows since so some someone something
            sometimes soon sorry start started starting starts still stop such take talk tasks tell than thank thanks
            that the their them then there therefore these they things think third this those though through thus to
            today together too try under unless unlike until up us use used uses using usually was wasn we well were
            what whatever when whenever where whereas whether which while who whoever whose why with within without
            won work would write yes yet you your
            """);

    private static final String[] ENDINGS = {"ly", "ing", "ed", "tion", "tions", "ment", "ness"};
    /** Shorter words with those endings are often names: Kimberly, Sterling, Mohammed. */
    private static final int LONG_WORD = 9;

    private Vocabulary() {}

    static boolean isOrdinary(String key) {
        for (String ending : ENDINGS) {
            if (key.length() >= LONG_WORD && key.endsWith(ending)) {
                return true;
            }
        }
        return ORDINARY.has(key) || startsStockPhrase(new Token(Token.Kind.WORD, key));
    }

    private static boolean startsStockPhrase(Token word) {
        for (Genre genre : Genre.values()) {
            if (!RuleSet.of(genre).startingWith(word).isEmpty()) {
                return true;
            }
        }
        return false;
    }
}
