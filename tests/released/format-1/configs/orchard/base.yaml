extends: mono
colors: {accent: "#2f5d3a", bark: "#5a3a02"}
labels: {back: Orchard School}
