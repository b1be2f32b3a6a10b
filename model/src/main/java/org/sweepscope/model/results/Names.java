package org.sweepscope.model.results;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Upstream's spelling of the labels that artifacts write in several ways. */
public final class Names {
    public static final String OFFLOAD_ON = "on";
    private static final Set<String> OFF = Set.of("", "none", "off", "false");
    private static final Map<String, String> FRAMEWORKS = Map.of(
            "trtllm", "trt",
            "dynamo-trtllm", "dynamo-trt",
            "sglang-disagg", "mori-sglang",
            "atom-disagg", "mooncake-atom");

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

    /** Enroot writes {@code registry#path}. */
    static @Nullable String image(Row row) {
        String image = row.textOrNull("image");
        return image == null ? null : image.replace('#', '/');
    }

    /** As {@link Deployment#offload()}. The API keeps the {@code details} among its metrics. */
    static String offload(Row row, Row details) {
        String[] switches = {"offload_mode", "kv_offloading", "offloading"};
        String mode = row.text(switches);
        if (OFF.contains(lower(mode.isEmpty() ? details.text(switches) : mode))) {
            return "none";
        }
        // kv_offloading is no candidate: it names a tier, such as dram, and not a backend.
        String backend = details.child("kv_offload_backend").text("name");
        backend = lower(backend.isEmpty() ? details.text("kv_offload_backend", "offloading") : backend);
        return OFF.contains(backend) || backend.equals("true") ? OFFLOAD_ON : backend;
    }

    static String offload(Labels labels) {
        String name = lower(labels.get("offload"));
        return OFF.contains(name) ? "none" : name;
    }

    static String lower(String text) {
        return plain(text).toLowerCase(Locale.ROOT);
    }

    /** Full-width letters and digits, as Chinese and Japanese keyboards type them, become the ordinary ones. */
    static String plain(String text) {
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
