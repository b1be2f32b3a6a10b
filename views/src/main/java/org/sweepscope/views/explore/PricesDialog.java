package org.sweepscope.views.explore;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import org.kordamp.ikonli.feather.Feather;
import org.sweepscope.model.analysis.Prices;
import org.sweepscope.views.shared.Ui;

/** Edits the price table. */
final class PricesDialog extends Dialog<ButtonType> {
    private static final List<String> HEADINGS = List.of("GPU", "All-in kW", "Own, $/h", "Rent, $/h", "Neocloud, $/h");

    private final GridPane grid = Ui.id("price-grid", new GridPane(6, 4));

    private PricesDialog(PricesViewModel prices, Consumer<Prices> save) {
        ComboBox<Prices.Tier> tier =
                Ui.id("price-tier", new ComboBox<>(FXCollections.observableArrayList(Prices.Tier.values())));
        tier.setConverter(Ui.names(Prices.Tier::title));
        tier.valueProperty().bindBidirectional(prices.tier);
        Label problem = Ui.id("price-problem", Ui.paragraph(prices.problem, Styles.DANGER));
        ScrollPane scroll = Ui.scrolling(grid);
        scroll.setPrefViewportHeight(400);
        prices.lines.subscribe(() -> fill(prices));
        fill(prices);
        VBox content = new VBox(
                10,
                Ui.row(
                        Ui.rigid(Ui.label("Prices")), Ui.rigid(tier),
                        Ui.rigid(Ui.label("Date")), field(prices.date, "Date"),
                        Ui.rigid(Ui.label("Source")), Ui.grow(field(prices.source, "Source"))),
                Ui.paragraph(
                        "Figures are per GPU. Where one is blank, that GPU is left out of the charts that need it.",
                        "caption"),
                scroll,
                Ui.row(
                        Ui.button("Add a GPU", Feather.PLUS, () -> prices.add("")),
                        Ui.button(
                                "Restore the built-in table", Feather.ROTATE_CCW, () -> prices.show(Prices.BUILT_IN))),
                problem);
        content.setPrefWidth(660);
        content.setId("prices");
        ButtonType confirm = new ButtonType("Save", ButtonBar.ButtonData.OK_DONE);
        setTitle("Prices and power");
        // With GTK a dialog may open at its least size, and a modal one takes its owner out of being maximised.
        getDialogPane().setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        initModality(Modality.NONE);
        getDialogPane().getStylesheets().add(Ui.stylesheet(PricesDialog.class, "explore.css"));
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().addAll(ButtonType.CANCEL, confirm);
        Ui.id("save-prices", getDialogPane().lookupButton(confirm))
                .addEventFilter(ActionEvent.ACTION, event -> prices.result().ifPresentOrElse(save, event::consume));
    }

    static void open(ExploreViewModel model, Node owner) {
        model.prices().edit(prices -> {
            PricesDialog dialog = new PricesDialog(prices, model.prices()::save);
            dialog.initOwner(owner.getScene().getWindow());
            dialog.show();
        });
    }

    private void fill(PricesViewModel prices) {
        grid.getChildren().clear();
        grid.addRow(
                0,
                HEADINGS.stream().map(heading -> Ui.label(heading, "caption")).toArray(Node[]::new));
        int row = 1;
        for (PricesViewModel.Line line : prices.lines) {
            List<StringProperty> values = new ArrayList<>(List.of(line.gpu(), line.kilowatts()));
            values.addAll(line.prices());
            for (int i = 0; i < values.size(); i++) {
                grid.add(
                        Ui.styled(field(values.get(i), line.gpu().get() + " " + HEADINGS.get(i)), "value-field"),
                        i,
                        row);
            }
            row++;
        }
    }

    private static TextField field(StringProperty value, String purpose) {
        TextField field = new TextField();
        field.setPrefColumnCount(8);
        field.setAccessibleText(purpose);
        field.textProperty().bindBidirectional(value);
        return field;
    }
}
