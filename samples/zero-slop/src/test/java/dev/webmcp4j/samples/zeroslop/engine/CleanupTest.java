package dev.webmcp4j.samples.zeroslop.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webmcp4j.samples.zeroslop.api.Genre;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CleanupTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            It is important to note that Maya owns the pricing review. | Maya owns the pricing review.
            It’s worth noting that we won. Needless to say, we cheered. | We won. We cheered.
            Basically, it is worth noting that, in March, we won.      | In March, we won.
            It is worth noting that iPhones sell.                      | iPhones sell.
            It is worth noting that `make` fails.                      | `make` fails.
            Frankly, **élan** matters.                                 | **Élan** matters.
            However, it is important to note that we won.              | However, we won.
            We tried, but it should be noted that we lost.             | We tried, but we lost.
            He said "Go." Needless to say, we went.                    | He said "Go." We went.
            We left at 5 p.m. Basically, we won.                       | We left at 5 p.m. We won.
            See example.org/a,b, and utilize it.                       | See example.org/a,b, and use it.
            The plan was, to be honest, late.                          | The plan was late.
            We lost, to be honest.                                     | We lost.
            - Simply put, we won                                       | - We won
            1) Simply put, we won                                      | 1) We won
            🚀 Simply put, we won                                      | 🚀 We won
            It is an incredibly fast build.                            | It is a fast build.
            It took a very honest hour and a truly odd turn.           | It took an honest hour and an odd turn.
            It is an extremely useful tool.                            | It is a useful tool.
            An added bonus may possibly follow.                        | A bonus may follow.
            In order to win, utilize logs.                             | To win, use logs.
            We won. Let that sink in. Then rest.                       | We won. Then rest.
            We won. Let that sink in.                                  | We won.
            It is worth noting that daily exercise helps.              | Daily exercise helps.
            It is worth remembering that pricing matters.              | Pricing matters.
            The reality is that most plans fail.                       | Most plans fail.
            At the end of the day, it's about people.                  | It's about people.
            It is a very unusual and a truly one-sided plan.           | It is an unusual and a one-sided plan.
            There are a plethora of options.                           | There are many options.
            We hope to leverage our logs.                              | We hope to use our logs.
            We left due to the fact that it rained.                    | We left because it rained.
            Привет. It is worth noting that мы рады.                   | Привет. Мы рады.
            你好。It is worth noting that 东京很大。                       | 你好。东京很大。
            """)
    void removesStockPhrasesAndMendsTheSentence(String draft, String edit) {
        assertThat(clean(draft)).isEqualTo(edit);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "It is important to note that.",
                "It is important to note that we won and that they lost.",
                "It is important to note the time.",
                "It is important to note that down somewhere safe.",
                "It is important to remember that book when you pack.",
                "The reality is that of a small town.",
                "I would say that to his face.",
                "It is no secret that we lost, nor that they won.",
                "It is worth noting that she left, isn't it?",
                "It is worth noting that α is large.",
                "Moreover, npm is slow.",
                "Moreover, \"we won\" is a lie.",
                "At the end of the day we lock up.",
                "At the end of the day, we lock up.",
                "At its core, the reactor reaches 300 degrees.",
                "The files are basically identical.",
                "We live in close proximity to the sea and to the hills.",
                "Despite the fact that he lost and the fact that she left, we went on.",
                "The delay is due to the fact that it rained.",
                "In the future plans will be cheaper.",
                "She added bonus points.",
                "A plethora of options exists.",
                "We need to leverage up.",
                "Put the cards in order to check them.",
                "The word utilize is ugly.",
                "Let me explain. But first, sit down.",
                "If it rains, to be honest, we stay.",
                "Tell me, honestly.",
                "Frankly, and with regret, we refuse.",
                "It is not very good, and it is very much alive.",
                "We met at the very end.",
                "Put your affairs in order to spare them.",
                "We hired Utilize Labs and read In Order To Win.",
                "UTILIZE LOGS",
                "Their leverage grew.",
                "Let that sink in.",
                "- Let that sink in.",
                "She wrote, \"It is important to note that we utilize logs.\"",
                "Run `utilize in order to` at [in order to](https://example.org/utilize).",
                "```\nIt is worth noting that we won.\n```",
                "> It is worth noting that we won.",
                "Apples, pears, etc. basically, are fruit.",
                "The train at 5 p.m. basically, is late.",
                "The approx. honestly, is too rough.",
                "At 5 p.m. I would argue that we were done.",
                "See https://example.org/a,utilize and /tmp/a;utilize.",
                "- ```\n  utilize\n\n  utilize\n  ```",
                "1. - ~~~sh\n     utilize logs\n     ~~~",
                "-     utilize(logs, now)",
                "<pre>\nutilize\n\n> a\n\nutilize\n</pre>",
                "Look: <PRE class=\"sh\">a\n\nutilize</PRE>",
                "<blockquote>\n\nWe utilize logs.\n\n</blockquote>",
                "<!-- a > b\n\nutilize -->",
                "- > We utilize logs.",
                "> We won, and\nwe utilize logs,\nand utilize maps.",
                "We got in\n\norder to go."
            })
    void leavesWhatItCouldBreak(String draft) {
        assertThat(clean(draft)).isEqualTo(draft);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void keepsInnerSpacingAndLineEndings(String eol) {
        String draft = "# News\nNeedless to say, we  won.\tIt was very\nclose.\n\nLet's dive in.\n\n\tcode   here";

        assertThat(clean(draft.replace("\n", eol)))
                .isEqualTo("# News\nWe  won.\tIt was\nclose.\n\n\tcode   here".replace("\n", eol));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- ```\n  code\n  ```\n- We %s logs.",
                "- One\n    - We %s logs.",
                "> One\ntwo\n\nWe %s logs.",
                "- > One\n- We %s logs.",
                "<pre>a\n\nb</pre> We %s logs.",
                "Open `<pre>`.\n\nWe %s logs.\n\nClose `</pre>`."
            })
    void editsTheProseAroundCodeAndQuotations(String frame) {
        assertThat(clean(frame.formatted("utilize"))).isEqualTo(frame.formatted("use"));
    }

    @Test
    void readsAcrossWrappedLines() {
        assertThat(clean("It is important\nto note that we won, as\nI would argue that we should."))
                .isEqualTo("We won, as\nI would argue that we should.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            GENERAL      | We will reach out to them prior to noon.          | We will reach out to them before noon.
            PROFESSIONAL | We will reach out to them prior to noon.          | We will contact them before noon.
            PROFESSIONAL | We will reach out to ask.                         | We will reach out to ask.
            PROFESSIONAL | I reached out to them and to Bo.                  | I reached out to them and to Bo.
            RESEARCH     | It could be argued that it is indicative of loss. | It could be argued that it indicates loss.
            EMAIL        | I hope this email finds you well. It is signed.   | It is signed.
            SOCIAL       | I hope this helps. Hot take: naps work.           | I hope this helps. Naps work.
            """)
    void theGenreDecidesWhatIsStock(Genre genre, String draft, String edit) {
        assertThat(Cleanup.of(draft, genre).text()).isEqualTo(edit);
    }

    private static String clean(String draft) {
        return Cleanup.of(draft, Genre.GENERAL).text();
    }
}
