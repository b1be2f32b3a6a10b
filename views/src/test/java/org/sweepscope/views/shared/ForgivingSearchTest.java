package org.sweepscope.views.shared;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kordamp.ikonli.feather.Feather;

class ForgivingSearchTest {
    private static final List<Picker.Item> ITEMS = Stream.of(
                    "Import files/Runs", "Runs/Screen", "Export: Chart as PNG/Explore", "Kimi-K3/Model", "B200/GPU")
            .map(text -> text.split("/", 2))
            .map(parts -> new Picker.Item(parts[0], parts[1], Feather.BOX, () -> {}))
            .toList();

    @Test
    void aTitleComesBeforeADetail() {
        assertThat(find("runs")).containsExactly("Runs", "Import files");
        assertThat(find(" ")).hasSameSizeAs(ITEMS);
    }

    @Test
    void orderTyposPunctuationAndInitialsAreForgiven() {
        assertThat(List.of("png export", "exprot", "expot png", "ecap"))
                .allSatisfy(query -> assertThat(find(query)).containsExactly("Export: Chart as PNG"));
        assertThat(find("kimik3")).containsExactly("Kimi-K3");
    }

    @Test
    void anotherNumberIsNoTypo() {
        assertThat(find("b300")).isEmpty();
    }

    private static List<String> find(String query) {
        return ForgivingSearch.find(ITEMS, query).stream()
                .map(Picker.Item::title)
                .toList();
    }
}
