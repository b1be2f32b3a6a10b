package org.sweepscope.app.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.Layout;

/** A synthetic multiple of a checkout: longer masters and changelog, and each copy of an entry with recipes of its own. */
final class LargeWorkspace {
    private static final String RECIPES = "benchmarks/multi_node/srt-slurm-recipes/";
    private static final Pattern KEY = Pattern.compile("^([\\w.-]+):", Pattern.MULTILINE);
    private static final Pattern ANCHOR = Pattern.compile("([:-] [&*][\\w-]+)");

    private LargeWorkspace() {}

    static Path write(Path checkout, int times, Path target) throws IOException {
        DiskTree tree = new DiskTree(checkout);
        for (String path : tree.files(".")) {
            String name = path.substring("./".length());
            if (!name.endsWith(".yaml")) {
                continue;
            }
            String text = Files.readString(checkout.resolve(name)) + "\n";
            append(target.resolve(name), text);
            for (int copy = 2; copy <= times; copy++) {
                if (name.startsWith(RECIPES)) {
                    append(target.resolve(RECIPES + "copy" + copy).resolve(name.substring(RECIPES.length())), text);
                } else if (Layout.isNamedMaster(name)) {
                    append(target.resolve(name), renamed(text, "copy" + copy));
                } else if (name.equals("perf-changelog.yaml")) {
                    append(target.resolve(name), text);
                }
            }
        }
        return target;
    }

    private static String renamed(String master, String copy) {
        String keys = KEY.matcher(master).replaceAll("$1-" + copy + ":");
        return ANCHOR.matcher(keys).replaceAll("$1-" + copy).replace("=recipes/", "=recipes/" + copy + "/");
    }

    private static void append(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
