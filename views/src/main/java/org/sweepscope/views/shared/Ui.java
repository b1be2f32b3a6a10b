package org.sweepscope.views.shared;

import atlantafx.base.theme.Styles;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.binding.StringExpression;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Callback;
import javafx.util.StringConverter;
import org.controlsfx.control.textfield.CustomTextField;
import org.controlsfx.control.textfield.TextFields;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small builders that keep the screens alike. The style classes are in {@code base.css}. */
public final class Ui {
    private Ui() {}

    public static String stylesheet(Class<?> beside, String name) {
        return Objects.requireNonNull(beside.getResource(name), name).toExternalForm();
    }

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static <T extends Node> T id(String id, T node) {
        node.setId(id);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label that wraps and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label label(ObservableValue<String> text, String... styleClasses) {
        return showing(text, label("", styleClasses));
    }

    public static Label paragraph(ObservableValue<String> text, String... styleClasses) {
        return showing(text, paragraph("", styleClasses));
    }

    private static Label showing(ObservableValue<String> text, Label label) {
        label.textProperty().bind(text);
        return label;
    }

    /** A small heading over a group of controls. */
    public static Label heading(String text) {
        return label(text.toUpperCase(Locale.ROOT), "section-heading");
    }

    /** {@code tone} is {@code error}, {@code warning}, {@code info}, {@code ok} or {@code neutral}. */
    public static Label badge(String text, String tone) {
        return rigid(label(text, "badge", tone));
    }

    public static Button button(String text, Ikon icon, Runnable action, String... styleClasses) {
        Button button = rigid(styled(new Button(text, new FontIcon(icon)), styleClasses));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button iconButton(String purpose, Ikon icon, Runnable action) {
        Button button = button("", icon, action, Styles.BUTTON_ICON, Styles.FLAT);
        button.setTooltip(new Tooltip(purpose));
        button.setAccessibleText(purpose);
        return button;
    }

    public static MenuItem menuItem(String id, String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setId(id);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** {@code keys}, such as {@code Shortcut+O}, choose it while its menu's button is on screen. */
    public static MenuItem menuItem(String id, String text, String keys, Runnable action) {
        MenuItem item = menuItem(id, text, action);
        item.setAccelerator(KeyCombination.valueOf(keys));
        return item;
    }

    /** Keeps its width when its row runs out of room. */
    public static <T extends Region> T rigid(T region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static <T extends Node> T grow(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    public static Region spacer() {
        return grow(new Region());
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(8, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Two panes with a divider. The upper one starts with {@code share} of the height. */
    public static SplitPane above(double share, Node upper, Node lower) {
        SplitPane split = new SplitPane(upper, lower);
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(share);
        return split;
    }

    /** Shows the node, and gives it room, only while {@code condition} holds. */
    public static <T extends Node> T shownWhen(ObservableValue<Boolean> condition, T node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    /** What a screen shows when it has nothing to show: why, and what to do next. */
    public static VBox emptyState(Ikon icon, String title, String advice, Node... actions) {
        HBox buttons = row(actions);
        buttons.setAlignment(Pos.CENTER);
        return styled(
                new VBox(new FontIcon(icon), label(title, Styles.TITLE_4), paragraph(advice, "advice"), buttons),
                "empty-state");
    }

    /** List cells that show one node per item and never make the list scroll sideways. */
    public static <T> Callback<ListView<T>, ListCell<T>> cells(Function<T, Node> render) {
        return list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setPrefWidth(0);
                setGraphic(empty || item == null ? null : render.apply(item));
            }
        };
    }

    /** Scrolls up and down only. */
    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** Names the items of a combo box. */
    public static <T> StringConverter<T> names(Function<T, String> name) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : name.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("The box is not editable.");
            }
        };
    }

    /** Matches texts that hold every word of the query, in any case. */
    public static Predicate<String> matcher(String query) {
        List<String> words = List.of(query.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        return text -> words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }

    /** A text field with a magnifier, and a button that clears it. */
    public static TextField searchField() {
        CustomTextField field = styled((CustomTextField) TextFields.createClearableTextField(), "search-field");
        field.setLeft(styled(new Label("", new FontIcon(Feather.SEARCH)), "magnifier"));
        return field;
    }

    /** A message across its pane, in a badge's tone. */
    public static Label callout(String text, String tone) {
        Label label = paragraph(text, "callout", tone);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }

    /** Shown only while there is a message. */
    public static Label callout(StringExpression text, String tone) {
        return shownWhen(text.isNotEmpty(), showing(text, callout("", tone)));
    }

    /** A large number over what it counts. */
    public static VBox figure(String number, String meaning) {
        VBox card = styled(new VBox(label(number, Styles.TITLE_3), label(meaning, "caption")), "card");
        card.setPrefWidth(156);
        return card;
    }

    /** To the minute, in the user's zone. */
    public static String time(Instant time) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).format(time.atZone(ZoneId.systemDefault()));
    }

    /** As {@link #shownWhen}, but made when it is first shown: styling a control costs as much hidden as visible. */
    public static StackPane madeWhen(ObservableValue<Boolean> condition, Supplier<Node> make) {
        StackPane holder = shownWhen(condition, new StackPane());
        holder.visibleProperty().subscribe(shown -> {
            if (shown && holder.getChildren().isEmpty()) {
                holder.getChildren().add(make.get());
            }
        });
        return holder;
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
