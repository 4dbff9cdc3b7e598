package dev.webmcp4j.samples.zeroslop;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded drafts that throw stock phrases, markup and other scripts together. */
public final class RandomDrafts {
    private static final List<String> PIECES = List.of("""
            It is important to note that |Needless to say, |, to be honest|Let that sink in.|in order to |utilize |\
            is very |an incredibly |a |An |seamless |I hope this email finds you well.|Maya |O'Brien |iPhone |we |won |\
            the plan |. |, |: |? |12% |$3.50 |"|“|”|'|’|`|```|**|_|[|](|)|<|>|# |- |1. | |  |\t|\n|\n\n|\r\n|\
            https://example.org/a_b |src/Main.java |日本語|。|привет |é|😀|مرحبا \
            """.split("\\|"));

    private RandomDrafts() {}

    public static Stream<String> of(int count) {
        Random random = new Random(20_000);
        return Stream.generate(() -> random.ints(1 + random.nextInt(24), 0, PIECES.size())
                        .mapToObj(PIECES::get)
                        .collect(Collectors.joining())
                        .strip())
                .filter(draft -> !draft.isEmpty())
                .limit(count);
    }
}
