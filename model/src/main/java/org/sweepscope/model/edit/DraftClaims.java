package org.sweepscope.model.edit;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Which store may write which kept draft. Each window is a process, and locks a file beside its draft, so the claim ends with
 * the window however that ends. Within a process, a draft passes to the store that asked last.
 */
final class DraftClaims {
    private record Claim(DraftStore owner, FileChannel lock) {}

    private static final Map<Path, Claim> HELD = new HashMap<>();

    private DraftClaims() {}

    static synchronized boolean holds(DraftStore store, Path draft) {
        Claim claim = HELD.get(draft);
        return claim != null && claim.owner().equals(store);
    }

    /** False if another window has the draft. */
    static synchronized boolean take(DraftStore store, Path draft) throws IOException {
        Claim earlier = HELD.get(draft);
        Files.createDirectories(draft.getParent());
        FileChannel lock = earlier != null
                ? earlier.lock()
                : FileChannel.open(draft.resolveSibling(draft.getFileName() + ".lock"), CREATE, WRITE);
        if (earlier == null && !locked(lock)) {
            lock.close();
            return false;
        }
        HELD.put(draft, new Claim(store, lock));
        return true;
    }

    private static boolean locked(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException unsupported) {
            return true; // Without locks, a window still starts no draft in a file that holds one.
        }
    }

    static synchronized void release(Path draft) throws IOException {
        Claim claim = HELD.remove(draft);
        if (claim != null) {
            claim.lock().close();
        }
    }

    /** A window shows one workspace, so what it kept before is free for other windows. */
    static synchronized void releaseAllIn(Path folder) throws IOException {
        for (Path draft : List.copyOf(HELD.keySet())) {
            if (Objects.equals(draft.getParent(), folder)) {
                release(draft);
            }
        }
    }
}
