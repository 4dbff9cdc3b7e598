package dev.webmcp4j.samples.zeroslop.engine;

import static dev.webmcp4j.samples.zeroslop.engine.Place.ANYWHERE;
import static dev.webmcp4j.samples.zeroslop.engine.Place.BEFORE_FIGURE;
import static dev.webmcp4j.samples.zeroslop.engine.Place.BEFORE_NAME;
import static dev.webmcp4j.samples.zeroslop.engine.Place.BEFORE_PAUSE;
import static dev.webmcp4j.samples.zeroslop.engine.Place.BEFORE_WORD;
import static dev.webmcp4j.samples.zeroslop.engine.Place.after;
import static dev.webmcp4j.samples.zeroslop.engine.Place.before;

import dev.webmcp4j.samples.zeroslop.api.Genre;

/** What is a stock phrase in some genres only. In research, hedges, degrees and terms of art carry meaning. */
final class GenreRules {
    private GenreRules() {}

    static void addTo(RuleSet rules, Genre genre) {
        if (genre != Genre.RESEARCH) {
            everyday(rules);
        }
        switch (genre) {
            case GENERAL -> {}
            case PROFESSIONAL -> office(rules);
            case EMAIL -> {
                office(rules);
                email(rules);
            }
            case SOCIAL -> social(rules);
            case RESEARCH -> research(rules);
        }
    }

    private static void everyday(RuleSet rules) {
        rules.add(Openers::removeLeadIn, "i would argue that, it could be argued that, i would say that");
        rules.add(Openers::removeAside, """
                in my humble opinion, if you ask me, moreover, furthermore, additionally, importantly, notably,
                interestingly, in conclusion, in summary, to sum up, all in all
                """);
        rules.add(Wording::removeIntensifier, "very, extremely, absolutely, totally");
        rules.replace(ANYWHERE.unless(after("a the flat uniform gaussian")), "prior to > before");
        rules.replace(BEFORE_FIGURE.unless(after("about an the")), "approximately > about");
        rules.replace(CommonRules.AS_MANY, "a large number of > many");
        rules.replace(BEFORE_PAUSE, "in the near future > soon");
        rules.add(Wording::leave, "arguably, more or less, to some extent, state-of-the-art, pivotal, multifaceted");
    }

    private static void office(RuleSet rules) {
        rules.add(Openers::removeLeadIn, "please be advised that, please be aware that, please be informed that");
        rules.add(Openers::removeAside, "with that being said, that being said, just to be clear, net-net");
        // "Reach out to ask" has to stay.
        rules.replace(
                BEFORE_NAME.or(before("me you him her us them a an the my your his our their each every all anyone")),
                "reach out to > contact, reached out to > contacted, reaching out to > contacting");
        rules.replace(ANYWHERE.unless(before("of")), "on a regular basis > regularly, on a daily basis > daily");
        rules.replace("""
                touch base with > talk to, circle back to > return to,
                in a timely manner > promptly, in a timely fashion > promptly, learnings > lessons,
                on a go-forward basis > from now on, action items > tasks, operationalize > implement,
                incentivize > encourage
                """);
        rules.add(Wording::leave, """
                boil the ocean, value-add, win-win, mission-critical, core competency, core competencies,
                thought leadership, drive alignment, actionable insights, going forward, touch base, circle back
                """);
    }

    private static void email(RuleSet rules) {
        rules.add(Openers::removeLeadIn, """
                i just wanted to let you know that, i wanted to let you know that, i am writing to let you know that,
                i'm writing to let you know that, i am writing to inform you that, i just wanted to mention that,
                this is to inform you that, just a quick note to say that
                """);
        rules.add(Openers::removeAside, "just a quick heads-up, just so you know, as per my last email");
        rules.add(Openers::removeSentence, """
                i hope this email finds you well, i hope this message finds you well, i hope this finds you well,
                hope this email finds you well, hope this finds you well, i trust this email finds you well,
                i hope you are doing well, i hope you're doing well, hope you're doing well, i hope this helps,
                sorry to bother you
                """);
        rules.replace("""
                please do not hesitate to > please, please don't hesitate to > please,
                at your earliest convenience > when you can, i just wanted to > I wanted to
                """);
    }

    private static void social(RuleSet rules) {
        rules.add(Openers::removeLeadIn, """
                i'm thrilled to announce that, i am thrilled to announce that, i'm excited to announce that,
                i am excited to announce that, we're thrilled to announce that, we are thrilled to announce that,
                we're excited to announce that, we are excited to announce that, i'm thrilled to share that,
                i'm excited to share that, i'm humbled to share that, i'm proud to announce that,
                thrilled to announce that, excited to share that
                """);
        rules.add(Openers::removeAside, """
                here's the thing, here's the kicker, here's the truth, hot take, unpopular opinion, real talk,
                plot twist, pro tip, let's be real, let's be honest, not gonna lie
                """);
        rules.add(Openers::removeSentence, """
                read that again, stay tuned, the rest is history, here's the thing, you heard that right
                """);
        rules.add(Wording::leave, """
                humbled, mind-blowing, secret sauce, crushing it, rockstar, incredible journey, buckle up,
                this changes everything
                """);
    }

    private static void research(RuleSet rules) {
        rules.add(Openers::removeLeadIn, """
                it is well known that, it is noteworthy that, it is of interest to note that,
                it is important to stress that, it should be emphasized that, we would like to emphasize that
                """);
        rules.add(Openers::removeAside, "it is interesting to note, as is well known, interestingly enough");
        rules.replace(
                ANYWHERE.unless(before("variance covariance")),
                "conducted an analysis of > analyzed, performed an analysis of > analyzed");
        rules.replace("""
                carried out an investigation of > investigated, is indicative of > indicates,
                are indicative of > indicate, is in agreement with > agrees with, are in agreement with > agree with,
                is suggestive of > suggests, are suggestive of > suggest
                """);
        rules.replace(BEFORE_WORD, "elucidate > explain, elucidates > explains");
        rules.add(Wording::leave, """
                paves the way, pave the way, sheds light on, shed light on, a growing body of, promising avenue,
                garnered significant attention, valuable insights, intricate interplay
                """);
    }
}
