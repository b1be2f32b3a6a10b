package org.sweepscope.model.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A tree as block YAML with aliases expanded, each line with the place that its value came from. */
public final class BlockText {
    /** One line. {@code valueStart} is where its value begins, or its length if the value is on the lines below. */
    public record Line(String text, int valueStart, Span origin) {}

    private final List<Line> lines = new ArrayList<>();

    private BlockText() {}

    public static List<Line> lines(YamlNode root) {
        BlockText writer = new BlockText();
        writer.write(root, "", "");
        return List.copyOf(writer.lines);
    }

    public static String of(YamlNode root) {
        return lines(root).stream().map(line -> line.text() + "\n").collect(Collectors.joining());
    }

    /** The first line starts with {@code lead}, which may hold a list's dash; the others with {@code indent}. */
    private void write(YamlNode node, String lead, String indent) {
        if (fitsOneLine(node)) {
            lines.add(new Line(lead + oneLine(node), lead.length(), node.span()));
            return;
        }
        String start = lead;
        for (YamlMap.Field field : node.fields()) {
            String head = start + oneLine(field.key()) + ":";
            if (fitsOneLine(field.value())) {
                write(field.value(), head + " ", indent);
            } else {
                lines.add(new Line(head, head.length(), field.key().span()));
                write(field.value(), indent + "  ", indent + "  ");
            }
            start = indent;
        }
        for (YamlNode item : node.items()) {
            write(item, start + "- ", indent + "  ");
            start = indent;
        }
    }

    private static boolean fitsOneLine(YamlNode node) {
        if (node instanceof YamlList list) {
            return list.flow() && list.items().stream().allMatch(YamlScalar.class::isInstance);
        }
        return node.fields().isEmpty();
    }

    /** Scalars keep their spelling where it stands alone on one line. */
    private static String oneLine(YamlNode node) {
        String written = node instanceof YamlScalar ? node.span().text() : "";
        boolean quoted = written.startsWith("'") || written.startsWith("\"");
        boolean faithful = !written.isEmpty()
                && written.indexOf('\n') < 0
                && written.indexOf('\r') < 0
                && (quoted
                        ? node.plain() instanceof String
                        : Objects.equals(node.plain(), ScalarTypes.resolve(written)));
        return faithful ? written : FlowText.of(node.plain());
    }
}
