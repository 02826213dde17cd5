# Writes `folder`.cpp, which includes every source in `folder`, so that the build need not know
# their names before they are generated.
file(GLOB_RECURSE sources RELATIVE "${folder}/.." "${folder}/*.cpp")
list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
file(WRITE "${folder}.cpp" ${sources})
