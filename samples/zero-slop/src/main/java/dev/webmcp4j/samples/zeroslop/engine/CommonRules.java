package dev.webmcp4j.samples.zeroslop.engine;

/** What is a stock phrase in every genre. */
final class CommonRules {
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
            needless to say, it goes without saying, at the end of the day, when all is said and done,
            as a matter of fact, for all intents and purposes, for what it's worth, last but not least,
            without further ado, simply put, put simply, to put it simply, to be honest, to be perfectly honest,
            in all honesty, truth be told, quite frankly, frankly, honestly, basically, essentially,
            make no mistake, as we all know, as you may know, as you know, believe it or not, at its core,
            in today's fast-paced world, in today's fast-paced digital world, in today's digital age,
            in today's world, in today's competitive landscape, in today's ever-changing world,
            in an ever-changing world, in this day and age, it is worth noting, it is important to note
            """;

    private static final String EMPTY_SENTENCES = """
            let's dive in, let's dive right in, let's get started, let's unpack this, let's break it down,
            let me explain, let that sink in, great question, the possibilities are endless, only time will tell
            """;

    private static final String INTENSIFIERS = """
            very, really, truly, incredibly, extremely, absolutely, totally, utterly, genuinely, basically,
            actually, definitely, undoubtedly, undeniably
            """;

    private static final String WORDY = """
            due to the fact that > because, owing to the fact that > because, in light of the fact that > because,
            in view of the fact that > because, in spite of the fact that > although,
            despite the fact that > although, in the event that > if, at this point in time > now,
            at this moment in time > now, at the present time > now, until such time as > until,
            in close proximity to > near, subsequent to > after, with the exception of > except for,
            each and every > every, first and foremost > first, any and all > all,
            whether or not to > whether to, a plethora of > many, a myriad of > many, a multitude of > many,
            a wide array of > many, come to the conclusion that > conclude that,
            came to the conclusion that > concluded that, take into consideration the > consider the,
            end result > result, final outcome > outcome, past history > history,
            future plans > plans, advance planning > planning, added bonus > bonus, basic fundamentals > basics,
            collaborate together > collaborate, revert back > revert
            """;

    private static final String DOUBLED_HEDGES = """
            may possibly > may, may potentially > may, may perhaps > may, might possibly > might,
            might potentially > might, might perhaps > might, could potentially > could,
            can potentially > can
            """;

    private static final String INFLATED = """
            utilize > use, utilizes > uses, utilized > used, utilizing > using,
            utilise > use, utilises > uses, utilised > used, utilising > using,
            to leverage > to use, we leverage > we use, can leverage > can use, will leverage > will use,
            leverages > uses, by leveraging > by using, are leveraging > are using, is leveraging > is using,
            commence > start, commences > starts, commenced > started, commencing > starting,
            delve into > explore, delves into > explores, delved into > explored, delving into > exploring,
            delve deeper into > explore, embark on > start, embarks on > starts, embarked on > started,
            embarking on > starting, showcasing > showing, underscores the > shows the,
            serves as a testament to > shows, stands as a testament to > shows, is a testament to > shows,
            plays a crucial role in > is central to, plays a pivotal role in > is central to,
            plays a vital role in > is central to
            """;

    private static final String CLICHES = """
            game-changer, game changer, game-changing, cutting-edge, groundbreaking, revolutionary, revolutionize,
            transformative, world-class, best-in-class, next-level, seamless, seamlessly, synergy, synergies,
            holistic, paradigm shift, rich tapestry, vibrant tapestry, ever-evolving, ever-changing, unparalleled,
            supercharge, unlock the power, unlock the potential, unlock the full potential, harness the power,
            navigate the complexities, in the realm of, deep dive, move the needle, low-hanging fruit,
            think outside the box, to the next level, a testament to, it is important to note that,
            it is worth noting that, it should be noted that, it goes without saying that
            """;

    private CommonRules() {}

    static void addTo(RuleSet rules) {
        rules.add(Openers::removeLeadIn, LEAD_INS);
        rules.add(Openers::removeAside, ASIDES);
        rules.add(Openers::removeSentence, EMPTY_SENTENCES);
        rules.add(Wording::removeIntensifier, INTENSIFIERS);
        rules.replace(WORDY);
        rules.replace(DOUBLED_HEDGES);
        rules.replace(INFLATED);
        rules.replaceUnlessAfter("is are was were be things everything them affairs house", "in order to > to");
        rules.add(Wording::leave, CLICHES);
    }
}
