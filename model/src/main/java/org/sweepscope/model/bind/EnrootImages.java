package org.sweepscope.model.bind;

import java.util.Collections;
import java.util.Map;
import java.util.Set;

/** Spells images as Enroot takes them: {@code registry#repository:tag}, or {@code registry#repository:sha256:…}. */
final class EnrootImages {
    private static final String HUB = "registry-1.docker.io";
    private static final Set<String> HUB_NAMES = Set.of("docker.io", "index.docker.io", HUB);
    private static final Set<String> IMAGE_KEYS = Set.of("container", "container_image", "image", "nginx_container");

    /** Under these, srtctl starts no image, whatever a key is called. */
    private static final Set<String> FREE_FORM = Set.of("identity", "environment", "env", "args", "extra_args");

    private EnrootImages() {}

    /** Every image of a recipe becomes its file, where it has one, or else its reference. */
    static void respell(Block recipe, Map<String, String> files) {
        recipe.replaceStrings(
                (keys, text) -> IMAGE_KEYS.contains(keys.get(keys.size() - 1)) && Collections.disjoint(keys, FREE_FORM)
                        ? files.getOrDefault(text, files.getOrDefault(reference(text), reference(text)))
                        : text);
    }

    /** A file, an alias and a plain Docker Hub tag stay as they are. */
    static String reference(String image) {
        if (image.matches("[/.~$].*|.*\\.sqsh|.*://.*")) {
            return image;
        }
        String[] pinned = image.split("@(?=sha256:)", 2);
        String[] parts = pinned[0].split("[#/]", 2);
        boolean qualified = parts.length == 2 && (image.contains("#") || parts[0].matches(".*[.:].*|localhost"));
        if (!qualified && pinned.length == 1) {
            return image;
        }
        String registry = qualified && !HUB_NAMES.contains(parts[0]) ? parts[0] : HUB;
        String path = qualified ? parts[1] : pinned[0];
        String repository = registry.equals(HUB) && !path.contains("/") ? "library/" + path : path;
        // Enroot 3 cannot parse a tag beside a digest. The digest alone names the image.
        return registry + "#"
                + (pinned.length == 1 ? repository : repository.replaceFirst(":[^/]*$", "") + ":" + pinned[1]);
    }
}
