package org.sweepscope.views.help;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.views.shared.Ui;

/** One page of the manual, typeset. */
final class ChapterPane extends VBox {
    private static final Pattern INLINE = Pattern.compile("`(?<code>[^`]+)`|\\*\\*(?<bold>.+?)\\*\\*"
            + "|(?<image>!)?\\[(?<label>[^\\]]*)]\\((?<target>[^)\\s]+)\\)|\\*(?<emphasis>\\w[^*]*)\\*");
    private static final int MARGINS = 56;

    private final Manual.Chapter chapter;
    private final Consumer<String> follow;
    private final String sought;
    private final Map<String, Node> anchors = new HashMap<>();
    private boolean metSought;

    /** Text that holds {@code sought} is marked. */
    ChapterPane(Manual.Chapter chapter, String sought, Consumer<String> follow) {
        this.chapter = chapter;
        this.follow = follow;
        this.sought = sought.strip().toLowerCase(Locale.ROOT);
        getStyleClass().add("chapter");
        for (ManualBlock block : ManualBlock.parse(chapter.text())) {
            Node node = typeset(block);
            getChildren().add(node);
            if (metSought) {
                anchors.putIfAbsent("", node);
            }
        }
    }

    /** The heading of that anchor; for an empty one, the first block with what is sought. */
    @Nullable
    Node at(String anchor) {
        return anchors.get(anchor);
    }

    private Node typeset(ManualBlock block) {
        if (block instanceof ManualBlock.Heading heading) {
            Node node = Ui.styled(flow(heading.text()), "heading", "level-" + heading.level());
            anchors.putIfAbsent(heading.anchor(), node);
            return node;
        } else if (block instanceof ManualBlock.Verbatim code) {
            ScrollPane wide = new ScrollPane(marked(Ui.label(code.text(), "mono"), code.text()));
            wide.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
            wide.setMinHeight(USE_PREF_SIZE);
            return Ui.styled(
                    new HBox(Ui.grow(wide), Ui.iconButton("Copy", Feather.COPY, () -> Ui.copy(code.text()))),
                    "verbatim");
        } else if (block instanceof ManualBlock.Grid grid) {
            return table(grid.rows());
        }
        ManualBlock.Paragraph paragraph = (ManualBlock.Paragraph) block;
        if (paragraph.marker().isEmpty()) {
            return flow(paragraph.text());
        }
        Label marker = new Label(paragraph.marker());
        marker.setMinWidth(24);
        HBox item = new HBox(marker, Ui.grow(flow(paragraph.text())));
        item.setPadding(new Insets(0, 0, 0, 8 + 10 * paragraph.indent()));
        return item;
    }

    private Node table(List<List<String>> rows) {
        GridPane table = Ui.styled(new GridPane(), "grid");
        double[] weights = new double[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                String cell = rows.get(row).get(column);
                table.add(Ui.styled(flow(cell), "grid-cell", row == 0 ? "grid-head" : "grid-body"), column, row);
                // By the root, so that a column of long sentences leaves room for one of names.
                weights[column] = Math.max(
                        weights[column],
                        Math.sqrt(cell.replaceAll("]\\(.*?\\)", "").length() + 1));
            }
        }
        double total = Arrays.stream(weights).sum();
        for (double weight : weights) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / total);
            table.getColumnConstraints().add(column);
        }
        return table;
    }

    private TextFlow flow(String markdown) {
        TextFlow flow = new TextFlow(spans(markdown).toArray(Node[]::new));
        flow.setMinHeight(Region.USE_PREF_SIZE);
        return flow;
    }

    private Stream<Node> spans(String markdown) {
        Stream.Builder<Node> spans = Stream.builder();
        Matcher found = INLINE.matcher(markdown);
        int end = 0;
        while (found.find()) {
            spans.add(text(markdown.substring(end, found.start())));
            span(found).forEach(spans);
            end = found.end();
        }
        return spans.add(text(markdown.substring(end))).build();
    }

    private Stream<Node> span(Matcher found) {
        String target = found.group("target");
        if (found.group("code") != null) {
            return Stream.of(Ui.styled(text(found.group("code")), "mono"));
        } else if (target == null) {
            return spans(found.group(found.group("bold") != null ? "bold" : "emphasis"))
                    .map(span -> Ui.styled(span, "strong"));
        } else if (found.group("image") != null) {
            return Stream.of(target.contains(":") ? text(found.group("label")) : picture(target, found.group("label")));
        }
        return spans(found.group("label")).map(span -> {
            span.setOnMouseClicked(event -> follow.accept(target));
            return Ui.styled(span, "link");
        });
    }

    private Node picture(String path, String description) {
        Image image = new Image(chapter.file().resolveSibling(path).toUri().toString(), true);
        ImageView view = new ImageView(image);
        view.setPreserveRatio(true);
        view.setAccessibleText(description);
        view.fitWidthProperty()
                .bind(Bindings.min(image.widthProperty(), widthProperty().subtract(MARGINS + 4)));
        return view;
    }

    private Node text(String text) {
        return marked(Ui.styled(new Text(text), "prose"), text);
    }

    private Node marked(Node node, String text) {
        if (!sought.isEmpty() && text.toLowerCase(Locale.ROOT).contains(sought)) {
            metSought = true;
            Ui.styled(node, "sought");
        }
        return node;
    }
}
