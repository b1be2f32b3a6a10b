package org.sweepscope.views.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sweepscope.views.chart.AxisRange;
import org.sweepscope.views.chart.Palette;
import org.sweepscope.views.chart.Styling;

/** A view file's section {@code style}. */
final class StyleFields {
    private static final String SECTION = "style";
    private static final List<String> KEYS =
            List.of("title", "subtitle", "footer", "x-range", "y-range", "series", "notes", "hidden");

    private StyleFields() {}

    static Styling read(Fields root) {
        Fields style = root.section(SECTION, KEYS);
        Map<String, Styling.Look> looks = new HashMap<>();
        Fields series = style.section("series");
        for (String key : series.keys()) {
            Fields look = series.section(key, List.of("name", "color", "hidden"));
            looks.put(
                    key,
                    new Styling.Look(
                            look.text("name").orElse(null),
                            color(look),
                            look.flag("hidden").orElse(false)));
        }
        Fields notes = style.section("notes");
        return new Styling(
                style.text("title").orElse(null),
                style.text("subtitle").orElse(null),
                style.text("footer").orElse(null),
                range(style, "x-range"),
                range(style, "y-range"),
                looks,
                notes.keys().stream().collect(Collectors.toMap(key -> key, key -> notes.requiredText(key, "a text"))),
                style.texts("hidden").stream()
                        .map(name -> style.choice("hidden", name, Styling.Part.class))
                        .collect(Collectors.toSet()));
    }

    private static @Nullable Color color(Fields look) {
        String text = look.text("color").orElse(null);
        if (text != null && !text.matches("#\\p{XDigit}{6}")) {
            throw look.wrong("color", "like \"#1f77b4\", with the quotes");
        }
        return text == null ? null : Color.decode(text);
    }

    private static AxisRange range(Fields style, String key) {
        Fields ends = style.section(key, List.of("from", "to"));
        Double from = ends.number("from").orElse(null);
        Double to = ends.number("to").orElse(null);
        if (from != null && to != null && from >= to) {
            throw style.wrong(key, "a range that starts below its end");
        }
        return new AxisRange(from, to);
    }

    static void write(Styling styling, ObjectNode root) {
        if (styling.equals(Styling.NONE)) {
            return;
        }
        ObjectNode style = root.putObject(SECTION);
        Fields.put(style, "title", styling.title());
        Fields.put(style, "subtitle", styling.subtitle());
        Fields.put(style, "footer", styling.footer());
        write(styling.x(), style, "x-range");
        write(styling.y(), style, "y-range");
        new TreeMap<>(styling.series()).forEach((key, look) -> {
            ObjectNode row = style.withObjectProperty("series").putObject(key);
            Color color = look.color();
            Fields.put(row, "name", look.name());
            Fields.put(row, "color", color == null ? null : Palette.web(color));
            Fields.put(row, "hidden", look.hidden() ? true : null);
        });
        new TreeMap<>(styling.notes())
                .forEach((key, note) -> style.withObjectProperty("notes").put(key, note));
        styling.hidden().stream()
                .sorted()
                .forEach(part -> style.withArrayProperty("hidden").add(Fields.id(part)));
    }

    private static void write(AxisRange range, ObjectNode style, String key) {
        if (!range.equals(AxisRange.AUTO)) {
            ObjectNode ends = style.putObject(key);
            Fields.put(ends, "from", range.from());
            Fields.put(ends, "to", range.to());
        }
    }
}
