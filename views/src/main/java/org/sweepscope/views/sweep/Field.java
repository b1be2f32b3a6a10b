package org.sweepscope.views.sweep;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sweepscope.model.workspace.Dimension;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.MasterField;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Worker;
import org.sweepscope.model.yaml.FlowText;
import org.sweepscope.model.yaml.YamlNode;
import org.sweepscope.model.yaml.YamlPath;
import org.sweepscope.model.yaml.YamlScalar;

/** One value of an entry or row, as a form shows it. The path starts at the entry. */
record Field(String label, YamlPath path, String text) {
    private static final Set<String> IN_ROW_FORM = Stream.of(
                    MasterField.CONCURRENCY.stream(),
                    Stream.of(Worker.COUNT, Worker.DP_ATTN),
                    Stream.of(Dimension.values()).map(Dimension::field))
            .flatMap(names -> names)
            .collect(Collectors.toUnmodifiableSet());

    /** All but the rows, and what the entry's form shows anyway. */
    static List<Field> of(Entry entry) {
        return leaves(entry.node(), YamlPath.ROOT, YamlPath.ROOT)
                .filter(field -> !field.path().steps().contains(MasterField.SEARCH_SPACE.key())
                        && !List.of("image", "router.version").contains(field.label()))
                .toList();
    }

    /** All but what the row's form shows anyway. */
    static List<Field> of(Row row) {
        return leaves(row.node(), row.id().path(), YamlPath.ROOT)
                .filter(field -> !IN_ROW_FORM.contains(field.path().last().toString()))
                .toList();
    }

    private static Stream<Field> leaves(YamlNode node, YamlPath owner, YamlPath path) {
        if (!node.fields().isEmpty()) {
            return node.fields().stream().flatMap(field -> leaves(field.value(), owner, path.key(field.name())));
        }
        if (path.steps().isEmpty()) {
            return Stream.empty();
        }
        if (!node.items().stream().allMatch(item -> item.plain() instanceof Number)
                && !path.last().equals(MasterField.CONC_LIST.key())) {
            return IntStream.range(0, node.items().size())
                    .boxed()
                    .flatMap(i -> leaves(node.items().get(i), owner, path.index(i)));
        }
        return Stream.of(new Field(
                path.toString().replaceFirst("^scenarios\\.", ""),
                owner.resolve(path),
                node instanceof YamlScalar ? node.text() : FlowText.of(node.plain())));
    }
}
