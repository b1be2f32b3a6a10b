package org.sweepscope.app.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** No public class or member of the release is lost. */
public class ReleasedApiTest {
    /** An example for the check itself. */
    public interface Grown {
        int size();

        String name();
    }

    @Test
    void everyReleasedTypeHasItsMembers() throws IOException {
        assertThat(released().entrySet().stream().flatMap(type -> breaks(type.getKey(), type.getValue()).stream()))
                .isEmpty();
    }

    @Test
    void aLostMemberANewDutyAndALostClassAreNoticed() {
        String grown = Grown.class.getName();
        assertThat(breaks(grown, List.of("open interface", "implement size()", "int size()", "void clear()")))
                .containsExactly(grown + " lost: void clear()", grown + " makes its subtypes implement name()");
        assertThat(breaks("org.sweepscope.Gone", List.of())).containsExactly("org.sweepscope.Gone is gone");
    }

    /** All others are internal. */
    public static Set<String> releasedPackages() throws IOException {
        return released().keySet().stream()
                .map(name -> name.substring(0, name.lastIndexOf('.')))
                .collect(Collectors.toSet());
    }

    private static List<String> breaks(String name, List<String> promised) {
        Set<String> offered;
        try {
            offered = PublicApi.of(Class.forName(name, false, ReleasedApiTest.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return List.of(name + " is gone");
        }
        List<String> breaks = new ArrayList<>();
        promised.stream()
                .filter(line -> !line.startsWith(PublicApi.DUTY) && !offered.contains(line))
                .forEach(line -> breaks.add(name + " lost: " + line));
        offered.stream()
                .filter(line -> line.startsWith(PublicApi.DUTY) && !promised.contains(line))
                .forEach(line -> breaks.add(name + " makes its subtypes " + line));
        return breaks;
    }

    public static Map<String, List<String>> released() throws IOException {
        Map<String, List<String>> types = new LinkedHashMap<>();
        List<String> members = new ArrayList<>();
        for (String line : Files.readAllLines(Release.FILES.resolve("api.txt"))) {
            if (line.startsWith(" ")) {
                members.add(line.strip());
            } else {
                members = new ArrayList<>();
                types.put(line, members);
            }
        }
        return types;
    }
}
