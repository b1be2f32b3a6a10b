package org.sweepscope.views.compare;

import java.util.List;
import javafx.scene.layout.VBox;
import org.sweepscope.model.explain.steps.SideConfigs;
import org.sweepscope.views.link.DifferencesPane;
import org.sweepscope.views.shared.Ui;

/** What differs between the configs of two sides, and how certain that is. */
final class SideConfigsPane extends VBox {
    SideConfigsPane(List<String> sides, SideConfigs configs) {
        super(8);
        DifferencesPane differences = new DifferencesPane();
        differences.show(sides, configs.differences(), configs.whenEmpty());
        if (configs.configKey() != null) {
            getChildren().add(Ui.paragraph(configs.configKey(), "mono"));
        }
        getChildren().addAll(differences, Ui.paragraph(configs.caveat(), "caption"));
    }
}
