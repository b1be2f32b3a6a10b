package org.sweepscope.model.review;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.CoreConfig;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.WorkingTreeOptions;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.yaml.Source;

/** A workspace's files at one commit, as a checkout of it would have them. */
final class GitTree implements FileTree {
    private static final String PROJECT = "inferencex-e2e/";
    private static final Pattern WANTED = Pattern.compile(".*\\.(ya?ml|sh)");

    private final GitRepository git;
    private final DiskTree disk;
    private final NavigableMap<String, ObjectId> files = new TreeMap<>();
    private final Map<ObjectId, byte[]> blobs = new ConcurrentHashMap<>();
    private final boolean convertsLineEnds;

    /** Reads the files that a check needs at once, so that a missing object is an error and no broken base. */
    GitTree(GitRepository git, Repository repository, String commit) throws IOException {
        this.git = git;
        WorkTree workTree = git.workTree();
        disk = new DiskTree(workTree.root().resolve(workTree.prefix()));
        convertsLineEnds = convertsLineEnds(repository, workTree.root());
        ObjectId tree = repository.parseCommit(ObjectId.fromString(commit)).getTree();
        list(repository, tree, workTree.prefix());
        if (files.isEmpty() && workTree.prefix().endsWith(PROJECT)) {
            // The base is older than upstream's move into that folder.
            list(
                    repository,
                    tree,
                    workTree.prefix().substring(0, workTree.prefix().length() - PROJECT.length()));
        }
        for (Map.Entry<String, ObjectId> file : files.entrySet()) {
            if (WANTED.matcher(file.getKey()).matches()) {
                blobs.put(file.getValue(), load(repository, file.getValue()));
            }
        }
    }

    private static boolean convertsLineEnds(Repository repository, Path root) {
        return repository.getConfig().get(WorkingTreeOptions.KEY).getAutoCRLF() != CoreConfig.AutoCRLF.FALSE
                || new DiskTree(root)
                        .read(".gitattributes").stream()
                                .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                                .anyMatch(line -> line.matches("\\*(\\.ya?ml)?\\s+(.*\\s)?(text|eol=).*"));
    }

    private void list(Repository repository, ObjectId tree, String prefix) throws IOException {
        Map<String, String> links = new HashMap<>();
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(tree);
            walk.setRecursive(true);
            while (walk.next()) {
                if (walk.getPathString().startsWith(prefix) && !FileMode.GITLINK.equals(walk.getRawMode(0))) {
                    String path = walk.getPathString().substring(prefix.length());
                    if (FileMode.SYMLINK.equals(walk.getRawMode(0))) {
                        links.put(
                                path,
                                target(
                                        path,
                                        new String(load(repository, walk.getObjectId(0)), StandardCharsets.UTF_8)));
                    } else {
                        files.put(path, walk.getObjectId(0));
                    }
                }
            }
        }
        links.forEach((path, target) -> {
            Optional.ofNullable(files.get(target)).ifPresent(blob -> files.put(path, blob));
            Map.copyOf(under(target)).forEach((file, blob) -> files.put(path + file.substring(target.length()), blob));
        });
    }

    /** A link that leads outside gives a path that no file has. */
    private static String target(String link, String written) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (link + "/../" + written).split("/", -1)) {
            if (written.startsWith("/") || (part.equals("..") && parts.pollLast() == null)) {
                return "..";
            }
            if (!List.of("", ".", "..").contains(part)) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    private static byte[] load(Repository repository, ObjectId blob) throws IOException {
        try (InputStream in = repository.open(blob).openStream()) {
            return in.readNBytes(Source.MAX_BYTES + 1);
        }
    }

    @Override
    public Optional<byte[]> read(String path) {
        return Optional.ofNullable(files.get(path))
                .map(blob -> blobs.computeIfAbsent(blob, id -> git.read(repository -> load(repository, id))))
                .map(bytes -> convertsLineEnds ? withLineEndsOfCheckout(path, bytes) : bytes);
    }

    private byte[] withLineEndsOfCheckout(String path, byte[] committed) {
        String text = new String(committed, StandardCharsets.ISO_8859_1);
        boolean crlf = !text.contains("\r")
                && disk.read(path)
                        .filter(bytes -> new String(bytes, StandardCharsets.ISO_8859_1).contains("\r\n"))
                        .isPresent();
        return crlf ? text.replace("\n", "\r\n").getBytes(StandardCharsets.ISO_8859_1) : committed;
    }

    @Override
    public boolean isFile(String path) {
        return files.containsKey(path);
    }

    @Override
    public boolean isFolder(String path) {
        return !under(path).isEmpty();
    }

    @Override
    public List<String> files(String folder) {
        return List.copyOf(under(folder).keySet());
    }

    private SortedMap<String, ObjectId> under(String folder) {
        return files.subMap(folder + "/", folder + (char) ('/' + 1));
    }
}
