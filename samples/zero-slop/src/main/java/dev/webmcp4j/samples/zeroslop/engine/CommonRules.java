package dev.webmcp4j.samples.zeroslop.engine;

import static dev.webmcp4j.samples.zeroslop.engine.Place.ANYWHERE;
import static dev.webmcp4j.samples.zeroslop.engine.Place.BEFORE_COMMA;
import static dev.webmcp4j.samples.zeroslop.engine.Place.BEFORE_NAME;
import static dev.webmcp4j.samples.zeroslop.engine.Place.BEFORE_PLURAL;
import static dev.webmcp4j.samples.zeroslop.engine.Place.BEFORE_WORD;
import static dev.webmcp4j.samples.zeroslop.engine.Place.CLAUSE_START;
import static dev.webmcp4j.samples.zeroslop.engine.Place.after;
import static dev.webmcp4j.samples.zeroslop.engine.Place.before;
import static dev.webmcp4j.samples.zeroslop.engine.Place.leadingTo;
import static dev.webmcp4j.samples.zeroslop.engine.Place.soonAfter;

/** What is a stock phrase in every genre. */
final class CommonRules {
    static final Place AS_MANY = BEFORE_PLURAL.unless(after("is was there's it's such quite what"));

    private static final String LEAD_INS = """
            it is important to note that, it is important to remember that, it is important to understand that,
            it is important to mention that, it is important to recognize that, it is important to recognise that,
            it is important to highlight that, it is important to point out that, it is important to emphasize that,
            it is important to keep in mind that, it is crucial to note that, it is crucial to understand that,
            it is essential to note that, it is essential to understand that, it is interesting to note that,
            it is worth noting that, it is worth mentioning that, it is worth pointing out that,
            it is worth remembering that, it is worth highlighting that, it is also worth noting that,
            it is also important to note that, it should be noted that, it must be noted that,
            it should be mentioned that, it should be pointed out that, it bears mentioning that,
            it goes without saying that, it is no secret that, it is safe to say that, there is no denying that,
            there's no denying that, the fact of the matter is that, the truth is that, the reality is that,
            the bottom line is that, i would like to point out that, i'd like to point out that
            """;

    private static final String ASIDES = """
            needless to say, it goes without saying, when all is said and done,
            as a matter of fact, for all intents and purposes, for what it's worth,
            without further ado, simply put, put simply, to put it simply, to be honest, to be perfectly honest,
            in all honesty, truth be told, quite frankly, frankly, honestly, basically, essentially,
            make no mistake, as we all know, as you may know, as you know, believe it or not,
            in today's fast-paced world, in today's fast-paced digital world, in today's digital age,
            in today's world, in today's competitive landscape, in today's ever-changing world,
            in an ever-changing world, in this day and age, it is worth noting, it is important to note
            """;

    private static final String EMPTY_SENTENCES = """
            let's dive in, let's dive right in, let's get started, let's unpack this, let's break it down,
            let me explain, let that sink in, great question, the possibilities are endless
            """;

    private static final String INTENSIFIERS =
            "really, truly, incredibly, utterly, genuinely, actually, definitely, undoubtedly, undeniably";

    private static final String WORDY = """
            in light of the fact that > because, in view of the fact that > because,
            in spite of the fact that > although, despite the fact that > although,
            at this point in time > at this point, at this moment in time > at this moment, until such time as > until,
            in close proximity to > near, subsequent to > after, with the exception of > except for, any and all > all,
            whether or not to > whether to, came to the conclusion that > concluded that,
            take into consideration the > consider the, basic fundamentals > basics, collaborate together > collaborate
            """;

    private static final String MANY =
            "a plethora of > many, a myriad of > many, a multitude of > many, a wide array of > many";

    private static final String DOUBLED_HEDGES = """
            may possibly > may, may potentially > may, may perhaps > may, might possibly > might,
            might potentially > might, might perhaps > might, could potentially > could,
            can potentially > can
            """;

    private static final String INFLATED = """
            utilize > use, utilizes > uses, utilized > used, utilizing > using,
            utilise > use, utilises > uses, utilised > used, utilising > using,
            by leveraging > by using, are leveraging > are using, is leveraging > is using,
            commence > start, commences > starts, commenced > started, commencing > starting,
            delve into > explore, delves into > explores, delved into > explored, delving into > exploring,
            delve deeper into > explore, showcasing > showing, serves as a testament to > reflects,
            stands as a testament to > reflects, is a testament to > reflects,
            plays a crucial role in > is central to, plays a pivotal role in > is central to,
            plays a vital role in > is central to
            """;

    private static final String CLICHES = """
            game-changer, game changer, game-changing, cutting-edge, groundbreaking, revolutionary, revolutionize,
            transformative, world-class, best-in-class, next-level, seamless, seamlessly, synergy, synergies,
            holistic, paradigm shift, rich tapestry, vibrant tapestry, ever-evolving, ever-changing, unparalleled,
            supercharge, unlock the power, unlock the potential, unlock the full potential, harness the power,
            navigate the complexities, in the realm of, deep dive, move the needle, low-hanging fruit,
            think outside the box, to the next level, a testament to, a plethora of, a myriad of,
            embark on a journey, embarked on a journey, it is important to note that, it is worth noting that,
            it should be noted that, it goes without saying that, only time will tell, basically, at its core,
            due to the fact that
            """;

    private CommonRules() {}

    static void addTo(RuleSet rules) {
        rules.add(Openers::removeLeadIn, LEAD_INS);
        rules.add(Openers::removeAside, ASIDES);
        // Elsewhere these may be about an evening, or a reactor.
        rules.add(
                Openers::removeAside,
                leadingTo("matter matters counts about want wants need needs comes boils it's that's"),
                "at the end of the day, at its core");
        rules.add(Openers::removeSentence, EMPTY_SENTENCES);
        rules.add(Wording::removeIntensifier, INTENSIFIERS);
        rules.replace(WORDY);
        rules.replace(DOUBLED_HEDGES);
        rules.replace(INFLATED);
        replaceInPlace(rules);
        rules.add(Wording::leave, CLICHES);
    }

    private static void replaceInPlace(RuleSet rules) {
        Place asVerb = BEFORE_WORD.unless(after("the of")).unless(before("is are was were and or in of up"));
        Place beforeObject = BEFORE_NAME.or(before("the a an our your their its this these existing"));
        rules.replace(
                asVerb.and(after("i we you they can could will would must should")
                        .or(after("to").and(beforeObject))),
                "leverage > use");
        rules.replace(asVerb, "leverages > uses, underscores the > shows the");
        rules.replace(AS_MANY, MANY);
        rules.replace(BEFORE_WORD, "each and every > every");
        rules.replace(BEFORE_COMMA, "first and foremost > first, last but not least > finally");
        rules.replace(CLAUSE_START, "in the event that > if");
        rules.replace(after("have has had i've we've they've"), "come to the conclusion that > concluded that");
        rules.replace(
                ANYWHERE.unless(after("is are was were be been partly largely mainly mostly")),
                "due to the fact that > because, owing to the fact that > because");
        rules.replace(ANYWHERE.unless(before("of")), "at the present time > at present");
        rules.replace(before("is was of will would"), "end result > result, final outcome > outcome");
        rules.replace(after("my your his her its our their"), "past history > history, future plans > plans");
        rules.replace(after("an"), "added bonus > bonus");
        rules.replace(before("to"), "revert back > revert");
        rules.replace(
                BEFORE_WORD
                        .unless(after("is are was were be"))
                        .unless(soonAfter("put puts putting keep kept everything")),
                "in order to > to");
    }
}
