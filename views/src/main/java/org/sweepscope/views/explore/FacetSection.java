package org.sweepscope.views.explore;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.sweepscope.model.analysis.Facet;
import org.sweepscope.views.shared.Ui;

/** One facet's values with their counts. With none ticked, all are shown. */
final class FacetSection extends VBox {
    private static final int FOLDED_ROWS = 8;

    private final Facet facet;
    private final ExploreViewModel model;
    private final VBox list = new VBox();
    private final Hyperlink more = Ui.styled(new Hyperlink(), "caption-link");
    private final Map<String, Row> rows = new LinkedHashMap<>();
    private boolean unfolded;

    private record Row(CheckBox box, Label count, HBox node) {}

    FacetSection(Facet facet, ExploreViewModel model) {
        this.facet = facet;
        this.model = model;
        setId("filter-" + facet.id());
        getStyleClass().add("facet");
        getChildren().addAll(Ui.heading(facet.title()), list, more);
        managedProperty().bind(visibleProperty());
        more.managedProperty().bind(more.visibleProperty());
        more.setOnAction(event -> {
            unfolded = !unfolded;
            Optional.ofNullable(model.shown().get()).ifPresent(this::show);
        });
        model.onShown(this::show);
    }

    private void show(Shown shown) {
        Map<String, Integer> counts = shown.counts().getOrDefault(facet, Map.of());
        Set<String> ticked = shown.view().filters().values(facet);
        setVisible(counts.size() > 1 || !ticked.isEmpty() || facet == Facet.GPU);
        boolean foldable = counts.size() > FOLDED_ROWS + 2;
        Set<String> commonest = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(foldable && !unfolded ? FOLDED_ROWS : counts.size())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        List<String> listed = counts.keySet().stream()
                .filter(value -> commonest.contains(value) || ticked.contains(value))
                .toList();
        // Rows are kept between updates, so that the keyboard focus stays on the one just ticked.
        rows.keySet().retainAll(counts.keySet());
        List<Node> nodes = new ArrayList<>();
        for (String value : listed) {
            Row row = rows.computeIfAbsent(value, this::row);
            int count = counts.getOrDefault(value, 0);
            row.box().setSelected(ticked.contains(value));
            row.count().setText(String.format(Locale.ROOT, "%,d", count));
            row.node().setOpacity(count == 0 && !ticked.contains(value) ? 0.5 : 1);
            nodes.add(row.node());
        }
        if (!nodes.equals(list.getChildren())) {
            list.getChildren().setAll(nodes);
        }
        more.setVisible(foldable);
        more.setText(unfolded ? "Show fewer" : "Show all " + counts.size());
    }

    private Row row(String value) {
        CheckBox box = Ui.grow(new CheckBox(facet.label(value)));
        box.setMnemonicParsing(false);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setWrapText(true);
        box.setOnAction(event -> model.choices().toggleFilter(facet, value));
        Label count = Ui.rigid(Ui.label("", "caption"));
        return new Row(box, count, Ui.styled(Ui.row(box, count), "facet-row"));
    }
}
