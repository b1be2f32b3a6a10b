package org.sweepscope.model.results.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;

/** The other members of an archive. {@code prefix} is what precedes a member's own name in a result's. */
record ArchiveNeighbours(Archive archive, String prefix) implements Neighbours {
    @Override
    public boolean has(String name) {
        return member(name).isPresent();
    }

    @Override
    public List<String> in(String folder) {
        if (!folder.startsWith(prefix)) {
            return List.of();
        }
        String inside = folder.substring(prefix.length());
        return archive.members().stream()
                .map(Archive.Member::name)
                .filter(name -> name.startsWith(inside))
                .map(name -> name.substring(inside.length()).replaceFirst("/.*", ""))
                .distinct()
                .toList();
    }

    @Override
    public InputStream open(String name) throws IOException {
        Archive.Member member = member(name).orElseThrow(() -> new NoSuchFileException(name));
        Neighbours.checkSize(member.size());
        archive.verify(member);
        return archive.content(member);
    }

    private Optional<Archive.Member> member(String name) {
        return name.startsWith(prefix) ? archive.member(name.substring(prefix.length())) : Optional.empty();
    }
}
