package org.sweepscope.model.edit.text;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.sweepscope.model.edit.text.PlainText.Splice;
import org.sweepscope.model.yaml.Source;

class PlainTextTest {
    @Test
    void theMarkTheLineBreaksAndAMissingLastOneStay() {
        PlainText text = new PlainText(Source.decode("a.yaml", "\uFEFFa: 1\r\nb: 2\nc: 3".getBytes(UTF_16LE)));
        assertThat(text.text()).isEqualTo("a: 1\nb: 2\nc: 3");
        PlainText edited = text.with(new Splice(13, 14, "4")).with(new Splice(0, 0, "# new\n"));
        assertThat(edited.source().bytes()).isEqualTo("\uFEFF# new\r\na: 1\r\nb: 2\nc: 4".getBytes(UTF_16LE));
    }

    @Test
    void randomSplicesChangeTheFileAsTheyChangeWhatIsShown() {
        Random random = new Random(14);
        PlainText text = new PlainText(new Source("a.yaml", "\uFEFF" + "key: value\r\n\r\n".repeat(40)));
        for (int i = 0; i < 300; i++) {
            String shown = text.text();
            int start = random.nextInt(shown.length() + 1);
            int end = Math.min(shown.length(), start + random.nextInt(4));
            String typed = List.of("", "x", "\n", "y\nz").get(random.nextInt(4));
            PlainText next = text.with(new Splice(start, end, typed));
            assertThat(next.text()).isEqualTo(shown.substring(0, start) + typed + shown.substring(end));
            assertThat(next.source().text()).isEqualTo("\uFEFF" + next.text().replace("\n", "\r\n"));
            assertThat(text.with(text.spliceTo(next)).text()).isEqualTo(next.text());
            assertThat(text.inText(text.inSource(start))).isEqualTo(start);
            text = next;
        }
    }
}
