package dev.webmcp4j.samples.zeroslop.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            Costs rose 12%.                | Costs rose 21%.
            Costs rose 12%.                | Costs rose 12.
            It is -4 today.                | It is 4 today.
            It cost $5 million.            | It cost $5 billion.
            We won 5 of 5.                 | We won 5.
            We hired three people.         | We hired people.
            We waited 3 days.              | We waited 3 weeks.
            Maya owns it.                  | Priya owns it.
            Ask Maya.                      | Ask her.
            Ask Dr. Will.                  | Ask the doctor, who will.
            Спросите Ивана.                | Спросите Петра.
            We use iOS.                    | We use it.
            She said "we won".             | She said "we have won".
            See https://example.org/a.     | See https://example.org/b.
            Open /etc/hosts now.           | Open the file now.
            Call `run(a)`.                 | Call `run(b)`.
            """)
    void failsOnALostOrAddedFact(String draft, String edit) {
        assertThat(SourceCheck.passes(draft, edit)).isFalse();
        assertThat(SourceCheck.passes(edit, draft)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            It is important to note that Maya owns it. | Maya owns it.
            Needless to say, pricing is hard.          | Pricing is hard.
            The review is Maya's. Maya starts it.      | Maya owns the review. She starts it.
            Hiring slowed, and we were delayed.        | Delays followed. Fewer were hired.
            Unfortunately, I paid $5 on 3 March.       | On 3 March I paid $5.
            """)
    void passesARewording(String draft, String edit) {
        assertThat(SourceCheck.passes(draft, edit)).isTrue();
        assertThat(SourceCheck.passes(edit, draft)).isTrue();
    }
}
