package org.sweepscope.views.shared;

import java.util.List;
import java.util.Objects;
import javafx.scene.text.Font;

/** The bundled fonts, so that window and exports look the same on every machine. */
public final class Fonts {
    public static final String REGULAR = "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";
    public static final String BOLD = "/com/formdev/flatlaf/fonts/inter/Inter-Bold.otf";
    private static final String MONO = "/com/formdev/flatlaf/fonts/jetbrains_mono/JetBrainsMono-Regular.ttf";
    private static boolean loaded;

    private Fonts() {}

    static synchronized void loadForWindow() {
        if (!loaded) {
            loaded = true;
            for (String resource : List.of(REGULAR, BOLD, MONO)) {
                Font.loadFont(
                        Objects.requireNonNull(Fonts.class.getResource(resource))
                                .toExternalForm(),
                        13);
            }
        }
    }
}
