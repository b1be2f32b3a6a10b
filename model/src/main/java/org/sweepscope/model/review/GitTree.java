package org.sweepscope.model.review;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.CoreConfig;
import org.eclipse.jgit.treewalk.WorkingTreeOptions;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.core.Internal;
import org.sweepscope.model.review.GitObjects.Node;
import org.sweepscope.model.workspace.DiskTree;
import org.sweepscope.model.workspace.FileTree;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;

/** A workspace's files at one commit. A folder or a file is read when it is asked for. */
@Internal
public final class GitTree implements FileTree {

    private static final Pattern WANTED = Pattern.compile(".*\\.(ya?ml|sh)");
    private static final int MAX_LINKS = 8;

    private final GitObjects objects;
    private final @Nullable Node root;

    /** The checkout whose line ends the files take, where git converts them. */
    private @Nullable DiskTree checkout;

    GitTree(GitObjects objects, Node commit) {
        this.objects = objects;
        String prefix = objects.prefix();
        Node own = find(commit, prefix, 0);
        root = own != null ? own : find(commit, Layout.beforeMove(prefix), 0);
    }

    /**
     * As a checkout of the commit would have the files. Those that a check needs are read at once, so that a missing
     * object is an error and no broken base.
     */
    static GitTree loaded(GitRepository git, String commit) {
        GitObjects objects = new GitObjects(git);
        try {
            GitTree tree = objects.tree(objects.commit(commit));
            tree.files("").stream().filter(WANTED.asMatchPredicate()).forEach(tree::read);
            if (convertsLineEnds(git)) {
                tree.checkout = new DiskTree(git.workTree().root().resolve(objects.prefix()));
            }
            return tree;
        } finally {
            objects.release();
        }
    }

    private static boolean convertsLineEnds(GitRepository git) {
        return git.read(repository -> repository
                                .getConfig()
                                .get(WorkingTreeOptions.KEY)
                                .getAutoCRLF())
                        != CoreConfig.AutoCRLF.FALSE
                || new DiskTree(git.workTree().root())
                        .read(".gitattributes").stream()
                                .flatMap(bytes -> new String(bytes, StandardCharsets.UTF_8).lines())
                                .anyMatch(line -> line.matches("\\*(\\.ya?ml)?\\s+(.*\\s)?(text|eol=).*"));
    }

    /** Follows links, but none that leads out of {@code top}. */
    private @Nullable Node find(@Nullable Node top, String path, int links) {
        Node node = top;
        for (int start = 0; node != null && start < path.length(); ) {
            int slash = path.indexOf('/', start);
            int end = slash < 0 ? path.length() : slash;
            node = node.isFolder() ? objects.folder(node.id()).get(path.substring(start, end)) : null;
            if (node != null && node.isLink()) {
                String written = new String(objects.blob(node.id()), StandardCharsets.UTF_8);
                node = links < MAX_LINKS ? find(top, target(path.substring(0, end), written), links + 1) : null;
            }
            start = end + 1;
        }
        return node;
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

    private Optional<Node> file(String path) {
        return Optional.ofNullable(find(root, path, 0)).filter(node -> !node.isFolder());
    }

    /** Equal for files, or folders, with equal content. */
    public Optional<String> id(String path) {
        return Optional.ofNullable(find(root, path, 0)).map(node -> node.id().name());
    }

    @Override
    public Optional<byte[]> read(String path) {
        return file(path).map(node -> withLineEndsOfCheckout(path, objects.blob(node.id())));
    }

    @Override
    public Optional<ParsedFile> parsed(String path) {
        return file(path).map(node -> objects.parsed(path, node.id()));
    }

    private byte[] withLineEndsOfCheckout(String path, byte[] committed) {
        DiskTree disk = checkout;
        if (disk == null) {
            return committed;
        }
        String text = new String(committed, StandardCharsets.ISO_8859_1);
        boolean crlf = !text.contains("\r")
                && disk.read(path)
                        .filter(bytes -> new String(bytes, StandardCharsets.ISO_8859_1).contains("\r\n"))
                        .isPresent();
        return crlf ? text.replace("\n", "\r\n").getBytes(StandardCharsets.ISO_8859_1) : committed;
    }

    @Override
    public boolean isFile(String path) {
        return file(path).isPresent();
    }

    @Override
    public boolean isFolder(String path) {
        return !children(find(root, path, 0)).isEmpty();
    }

    @Override
    public List<String> files(String folder) {
        List<String> files = new ArrayList<>();
        list(folder.isEmpty() ? "" : folder + "/", find(root, folder, 0), false, files);
        Collections.sort(files);
        return Collections.unmodifiableList(files);
    }

    /** No link is followed below a link, so that a circle of them ends. */
    private void list(String prefix, @Nullable Node folder, boolean linked, List<String> files) {
        children(folder).forEach((name, child) -> {
            Node node = !child.isLink() ? child : linked ? null : find(root, prefix + name, 0);
            if (node != null && node.isFolder()) {
                list(prefix + name + "/", node, linked || child.isLink(), files);
            } else if (node != null) {
                files.add(prefix + name);
            }
        });
    }

    private Map<String, Node> children(@Nullable Node folder) {
        return folder == null || !folder.isFolder() ? Map.of() : objects.folder(folder.id());
    }

    /** The files that only one of the trees has, or that differ. */
    public Set<String> differences(GitTree other) {
        Set<String> paths = new HashSet<>();
        compare("", root, other.root, paths);
        return paths;
    }

    private void compare(String path, @Nullable Node one, @Nullable Node other, Set<String> paths) {
        if (Objects.equals(one, other)) {
            return;
        }
        Map<String, Node> own = children(one);
        Map<String, Node> others = children(other);
        Map<String, Node> both = new HashMap<>(own);
        both.putAll(others);
        if (both.isEmpty()) {
            paths.add(path);
        }
        both.keySet()
                .forEach(name ->
                        compare(path.isEmpty() ? name : path + "/" + name, own.get(name), others.get(name), paths));
    }
}
