package dev.mochiquery.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class StringsTest {
    private static final String SMILE = Character.toString(0x1F600);
    private static final List<String> ALPHABET = List.of("a", "b", "%", "_", "\n", SMILE);

    @Test
    void likeAgreesWithARegularExpression() {
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            String text = word(random);
            String pattern = word(random);
            Pattern reference = Pattern.compile(pattern.replace("%", ".*").replace("_", "."), Pattern.DOTALL);
            assertEquals(reference.matcher(text).matches(), Strings.like(text, pattern), text + " like " + pattern);
        }
    }

    @Test
    @Timeout(10)
    void likeDoesNotBacktrackExponentially() {
        assertThat(Strings.like("a".repeat(2_000), "%a".repeat(50) + "b")).isFalse();
    }

    @Test
    void positionsCountCodePoints() {
        String text = "a" + SMILE + "b";
        assertThat(Strings.substring(text, 1, 2)).isEqualTo(SMILE);
        assertThat(Strings.substring(text, Long.MIN_VALUE, Long.MAX_VALUE)).isEqualTo(text);
        assertThat(Strings.substring(text, 2, 1)).isEmpty();
        assertThat(Strings.at(text, -2, "site")).isEqualTo(SMILE);
        assertThat(Strings.reverse(text)).isEqualTo("b" + SMILE + "a");
        assertThat(Strings.split(text, "")).containsExactly("a", SMILE, "b").inOrder();
    }

    @Test
    void javaOnlyNumberFormsAreNotFloats() {
        assertThat(Strings.toDouble(" -.5e1 ", "site")).isEqualTo(-5.0);
        for (String text : List.of("1d", "1f", "0x1p3", "", ".")) {
            assertThrows(MochiQueryException.class, () -> Strings.toDouble(text, "site"));
        }
    }

    private static String word(Random random) {
        return random.ints(random.nextInt(7), 0, ALPHABET.size())
                .mapToObj(ALPHABET::get)
                .collect(Collectors.joining());
    }

    @Test
    void aPatternThatIsTakenApartAgreesWithLike() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            String pattern = letters(random, "ab%") + "%" + letters(random, "ab%");
            String text = letters(random, "ab") + letters(random, "ab");
            assertEquals(
                    Strings.like(text, pattern), new LikePattern(pattern).matches(text), text + " like " + pattern);
        }
    }

    private static String letters(Random random, String alphabet) {
        StringBuilder letters = new StringBuilder();
        random.ints(random.nextInt(4), 0, alphabet.length()).forEach(index -> letters.append(alphabet.charAt(index)));
        return letters.toString();
    }
}
