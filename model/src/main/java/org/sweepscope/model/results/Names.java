package org.sweepscope.model.results;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.sweepscope.model.upstream.UpstreamFacts;

/** Upstream's spelling of the labels that artifacts write in several ways. */
public final class Names {
    public static final String OFFLOAD_ON = "on";
    private static final Map<String, String> FRAMEWORKS = UpstreamFacts.publishedFrameworks();

    /** Colour codes, control characters and spaces of no width would make a second label that looks the same. */
    private static final Pattern UNSEEN = Pattern.compile("\\e\\[[\\d;]*m|[\\p{Cc}\\p{Cs}\\x{200B}\\x{FEFF}]");

    private Names() {}

    public static String framework(String label) {
        String name = lower(label);
        return FRAMEWORKS.getOrDefault(name, name);
    }

    public static String precision(String label) {
        String name = lower(label);
        return name.equals("nvfp4") || name.equals("mxfp4") ? "fp4" : name;
    }

    public static String lower(String text) {
        return plain(text).toLowerCase(Locale.ROOT);
    }

    /** Full-width letters and digits, as Chinese and Japanese keyboards type them, become the ordinary ones. */
    public static String plain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return UNSEEN.matcher(
                                Normalizer.normalize(text, Normalizer.Form.NFKC).replaceAll("\\s", " "))
                        .replaceAll("")
                        .strip();
            }
        }
        return text.strip();
    }
}
