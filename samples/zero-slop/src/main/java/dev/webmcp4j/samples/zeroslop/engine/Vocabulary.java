package dev.webmcp4j.samples.zeroslop.engine;

import dev.webmcp4j.samples.zeroslop.api.Genre;
import dev.webmcp4j.samples.zeroslop.text.Token;
import java.util.ArrayList;
import java.util.List;

/** English words that often start a sentence and are no one's name. */
final class Vocabulary {
    private static final Words ORDINARY = new Words("""
            a about above accept access according account achieve across act action adapt add address adjust adopt
            advice after afterwards again against agenda agree ahead aim all allow almost alone along already also
            alternative although always amid among an analysis analyze and announce another answer any anybody anyone
            anything anyway apart apologies apply approach are area aren arguably around article as ask assume at
            attach attention audience author automate automation available average avoid aware back background bad
            balance base based basic basics be because before begin behavior behind being believe below benefit
            besides best better between beyond big boost both bottom break brief bring budget bug build business but
            buy buyer by call can cancel cannot care case cause caution celebrate certain challenge chance change
            chapter cheap check cheers children choice choose city clean clear click client close code collaborate
            combine come comment commit common community company compare complete complex concern conclude conclusion
            confirm congratulations connect consequently consider consistency contact content context continue control
            copy correct cost could couldn cover create critical crucial culture current customer cut daily data date
            day deadline deal dear decide decision define delay delete deliver demand deploy describe design despite
            detail develop developer development did didn difference different difficult digital direct discover
            discuss do document does doesn don done doubt down download draft drive drop due during each earlier early
            ease easy edit education effect effective effort either else email embrace employee empower enable
            encourage end energy engage engineer enhance enjoy enough ensure enter error essential even every everyone
            everything evidence exact example except excited exercise expect experience expert explain explore extra
            face fact fail failure fair family far fast fear feature feedback feel few fewer figure file fill final
            find fine finish first fix focus follow food for forget forward found free fresh friend from full fund
            further future gain gather general generate get give given glad go goal gone good government great greet
            group grow growth guide habit had half handle happy hard has have he health hear hello help hence her here
            hey hi high hire his history hold honest hope hour how however huge human i idea identify if ignore
            imagine impact implement important improve in include increase indeed industry information initial
            innovation inside insight install instead interest into introduce introduction invest invite is isn issue
            it item its job join just keep key kind know knowledge lack language large last late later launch lead
            leader leadership learn least leave less let level life like likely limit link list listen little live
            local long look lose loss lot love low main maintain make manage manager many market match matter maybe me
            mean meanwhile measure meet meeting member message method might mind miss mistake model modern moment
            money monitor month more morning most move much must my name natural nature navigate near need neither
            never new news next no nobody none nor normal not note nothing notice now number of offer often ok okay
            old on once one online only open option or order organization other others otherwise our out outcome
            outlook over overall overview own pain paper parent part participant partner past patient pay people per
            performance perhaps person phase pick place plan platform please plus point policy poor possible post
            potential power practice prefer prepare present press prevent previous price prior priority privacy
            probably problem process produce product profit program progress project promise promptly protect proud
            provide public purpose push put quality question quick quite raise rare rate rather reach read ready real
            reason receive recent recommend record reduce regard regardless regularly release rely remember remote
            remove repeat replace reply report request require research researcher resource respect response rest
            result return revenue review right risk role rule run safe safety sale same sample save say scale schedule
            school science scientist search second section secure security see seek select sell send service set setup
            several shall share she shift ship short should show sign similar simple simplify since sincerely size
            skill skip sleep slow small smart so social software solution solve some somebody someone something
            sometimes soon sorry sound source speak special specific speed spend staff stand standard start state
            status stay step still stop story strategy streamline stress strong student study subject submit succeed
            success such suggest summary supplier supply support suppose sure survey switch system table take takeaway
            talk target task teach teacher team technology tell term test than thank that the their them then theory
            there therefore these they thing think this those though thought through thus time tip to today together
            tomorrow tonight too tool top total toward track traffic train transform travel treat trend true trust
            truth try turn type typical under understand unless unlike unlock until up update upgrade upon us use user
            usual value various verify version very view visit visitor wait walk want warm warn was wasn watch way we
            weak week welcome well were what whatever when whenever where whereas whether which while who whoever
            whole whose why wide win wish with within without won wonder word work worker world worry worse worth
            would write writer wrong year yes yesterday yet you young your
            """);

    /** What the rules write may start a sentence, and must not pass for an added name. */
    private static final Words REPLACEMENTS = replacements();

    private static final String[] INFLECTIONS = {"s", "es", "ed", "ing", "er", "est", "ly"};
    private static final String[] ENDINGS = {"ly", "ing", "ed", "tion", "tions", "ment", "ness", "ity"};

    /** Shorter words with those endings are often names: Kimberly, Sterling, Mohammed. */
    private static final int LONG_WORD = 9;

    /** With shorter roots, Amer would be a form of "am". */
    private static final int SHORTEST_ROOT = 3;

    private Vocabulary() {}

    static boolean isOrdinary(String key) {
        for (String ending : ENDINGS) {
            if (key.length() >= LONG_WORD && key.endsWith(ending)) {
                return true;
            }
        }
        for (String root : roots(key)) {
            if (ORDINARY.has(root)) {
                return true;
            }
        }
        return REPLACEMENTS.has(key) || startsStockPhrase(new Token(Token.Kind.WORD, key));
    }

    /** The word, and what it may be a form of: "hire" for "hiring", "company" for "companies", "plan" for "planned". */
    static List<String> roots(String key) {
        List<String> roots = new ArrayList<>(List.of(key));
        for (String inflection : INFLECTIONS) {
            int length = key.length() - inflection.length();
            if (length >= SHORTEST_ROOT && key.endsWith(inflection)) {
                String root = key.substring(0, length);
                String shorter = root.substring(0, length - 1);
                roots.add(root);
                roots.add(root + "e");
                if (root.endsWith("i")) {
                    roots.add(shorter + "y");
                } else if (root.charAt(length - 1) == root.charAt(length - 2)) {
                    roots.add(shorter);
                }
            }
        }
        return roots;
    }

    private static Words replacements() {
        List<String> wordings = new ArrayList<>();
        for (Genre genre : Genre.values()) {
            wordings.addAll(RuleSet.of(genre).replacements().values());
        }
        return new Words(String.join(" ", wordings));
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
